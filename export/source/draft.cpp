#include "export/source/draft.hpp"

#include "support/gzip.hpp"
#include "support/text_template.hpp"

namespace noughts {

const std::map<std::string, std::string_view>& engine_files() {
  static const std::map<std::string, std::string_view> files{
#include "export/engine_files.inc"
  };
  return files;
}

void Draft::add_template(std::string_view text) {
  parts.push_back(fill_template(text, values, features));
}

void Draft::add_engine_part(const std::string& file) {
  const std::string text =
      replace_all(std::string(engine_files().at(file)), "noughts_", values.at("name") + '_');
  parts.push_back(
      replace_all(text, "NOUGHTS_API",
                  features.contains("library") ? values.at("NAME") + "_API" : "static inline"));
}

std::string Draft::text_in(std::string_view frame) {
  std::string text;
  for (const std::string& part : parts)
    text.append(text.empty() ? "" : "\n").append(trim(part, "\n")).append("\n");
  // In the include guard, this keeps another player of the same name from being skipped unseen.
  values["CHECKSUM"] = crc32_text(text);
  values["PARTS"] = std::move(text);
  return fill_template(frame, values, features);
}

std::string Draft::list_text(const std::vector<std::string>& items, std::size_t row,
                             std::string_view indent) {
  std::string text;
  std::size_t line_start = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i == 0 || (row != 0 && i % row == 0) || text.size() - line_start + items[i].size() > 98) {
      if (i > 0) text += '\n';
      line_start = text.size();
      text += indent;
    } else {
      text += ' ';
    }
    text += items[i] + ',';
  }
  return text;
}

}  // namespace noughts
