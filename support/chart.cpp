#include "support/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string_view>

#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr double kWidth = 520;
constexpr double kLeft = 64;
constexpr double kRight = kWidth - 36;
constexpr double kTitleHeight = 36;
constexpr double kLegendHeight = 36;
constexpr double kPlotHeight = 140;
constexpr double kPanelHeight = kLegendHeight + kPlotHeight + 22;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array<std::string_view, 6> kColours{"#0072b2", "#d55e00", "#009e73",
                                                   "#cc79a7", "#e69f00", "#56b4e9"};

/// Spans the values given to it, between round ticks.
class Axis {
 public:
  void include(double value) {
    low_ = std::min(low_, value);
    high_ = std::max(high_, value);
  }

  void round_outwards() {
    if (low_ > high_) low_ = high_ = 0;
    if (high_ - low_ < 1e-9 * std::max(1.0, std::abs(high_))) high_ = low_ + 1 + std::abs(low_);
    const double rough = (high_ - low_) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {10, 5, 2, 1}) {
      if (factor * power >= rough) step_ = factor * power;
    }
    low_ = std::floor(low_ / step_ + 1e-9) * step_;
    high_ = std::ceil(high_ / step_ - 1e-9) * step_;
  }

  /// 0 at the low end, 1 at the high end.
  [[nodiscard]] double share(double value) const { return (value - low_) / (high_ - low_); }

  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> values;
    for (int i = 0; low_ + i * step_ <= high_ + step_ / 2; ++i) {
      values.push_back(low_ + i * step_);
    }
    return values;
  }

 private:
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
  double step_ = 1;
};

std::string tick_label(double value) {
  if (value >= 1000 && value < 1e15) return thousands(std::llround(value));
  return fmt::format("{:g}", std::abs(value) < 1e-12 ? 0 : value);
}

std::string label(double x, double y, std::string_view style, std::string_view text) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, style, xml_text(text));
}

std::string line(Point from, Point to, std::string_view colour, int width) {
  return fmt::format(
      "<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" stroke=\"{}\" stroke-width=\"{}\"/>\n", from.x,
      from.y, to.x, to.y, colour, width);
}

std::string panel_svg(const Panel& panel, const Axis& x_axis, double top, const Chart& chart) {
  Axis y_axis;
  for (const Series& series : panel.series) {
    for (const Point point : series.points) y_axis.include(point.y);
  }
  y_axis.round_outwards();
  const double y_of_top = top + kLegendHeight;
  const double bottom = y_of_top + kPlotHeight;
  const auto x_of = [&](double x) { return kLeft + x_axis.share(x) * (kRight - kLeft); };
  const auto y_of = [&](double y) { return bottom - y_axis.share(y) * kPlotHeight; };

  std::string svg = label(kLeft, top + 22, "font-weight=\"bold\"", panel.y_label);
  for (const double tick : y_axis.ticks()) {
    svg += line({kLeft, y_of(tick)}, {kRight, y_of(tick)}, "#ddd", 1);
    svg += label(kLeft - 8, y_of(tick) + 4, "text-anchor=\"end\"", tick_label(tick));
  }
  for (const double tick : x_axis.ticks()) {
    svg += line({x_of(tick), bottom}, {x_of(tick), bottom + 5}, "#888", 1);
    svg += label(x_of(tick), bottom + 19, "text-anchor=\"middle\"", tick_label(tick));
  }
  for (const double x : chart.marks) svg += line({x_of(x), bottom}, {x_of(x), y_of_top}, "#888", 1);
  if (!chart.marks.empty()) {
    const bool is_late = x_axis.share(chart.marks[0]) > 0.5;
    svg += label(x_of(chart.marks[0]) + (is_late ? -3 : 3), y_of_top + 11,
                 is_late ? "text-anchor=\"end\"" : "", chart.mark_name);
  }

  double legend_x = kRight;
  for (std::size_t i = panel.series.size(); i-- > 0;) {
    const Series& series = panel.series[i];
    const std::string_view colour = kColours[i % kColours.size()];
    std::string points;
    for (const Point point : series.points) {
      points += fmt::format("{:.1f},{:.1f} ", x_of(point.x), y_of(point.y));
      if (series.points.size() > 30) continue;
      svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\" fill=\"{}\"/>\n",
                         x_of(point.x), y_of(point.y), colour);
    }
    svg += fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"2\"/>\n",
                       points, colour);
    if (panel.series.size() == 1) break;
    legend_x -= 6.4 * static_cast<double>(series.name.size()) + 23;
    svg += line({legend_x + 8, top + 18}, {legend_x + 19, top + 18}, colour, 3);
    svg += label(legend_x + 23, top + 22, "", series.name);
  }
  return svg;
}

}  // namespace

std::string chart_svg(const Chart& chart) {
  Axis x_axis;
  for (const Panel& panel : chart.panels) {
    for (const Series& series : panel.series) {
      for (const Point point : series.points) x_axis.include(point.x);
    }
  }
  x_axis.round_outwards();

  const double height = kTitleHeight + kPanelHeight * static_cast<double>(chart.panels.size()) + 30;
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#222\">\n"
      "<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
      kWidth, height, xml_text(chart.title));
  svg += label(kLeft, 26, "font-size=\"16\"", chart.title);
  double top = kTitleHeight;
  for (const Panel& panel : chart.panels) {
    svg += panel_svg(panel, x_axis, top, chart);
    top += kPanelHeight;
  }
  return svg + label((kLeft + kRight) / 2, height - 12, "text-anchor=\"middle\"", chart.x_label) +
         "</svg>\n";
}

}  // namespace noughts
