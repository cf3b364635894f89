#pragma once

#include <string>
#include <vector>

namespace noughts {

struct Point {
  double x;
  double y;
};

struct Series {
  std::string name;
  std::vector<Point> points;
};

struct Panel {
  std::string y_label;
  std::vector<Series> series;
};

/// Line charts, one above the other, over one x axis.
struct Chart {
  std::string title;
  std::string x_label;
  std::vector<Panel> panels;
  /// Where an upright line crosses all panels, and what that stands for.
  std::vector<double> marks;
  std::string mark_name = "restart";
};

[[nodiscard]] std::string chart_svg(const Chart& chart);

}  // namespace noughts
