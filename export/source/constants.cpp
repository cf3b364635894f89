#include "export/source/constants.hpp"

#include <cereal/external/base64.hpp>

namespace noughts {

std::string base64_of(std::string_view bytes) {
  return cereal::base64::encode(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

void Constants::add_number(const char* name, std::int32_t number) {
  const char* const type = number == static_cast<std::int16_t>(number) ? "int" : "int32_t";
  text_ += language_ == Language::kC
               ? fmt::format("static const {} {}_{} = {};\n", type, prefix_, name, number)
               : fmt::format("    {}: {},\n", name, number);
}

void Constants::add_type_of_sets(const Grid& grid) {
  // A small board's sets take less code on an 8-bit processor.
  if (language_ == Language::kC)
    text_ += fmt::format("typedef uint{}_t {}_set;\n", grid.cells() <= 16 ? 16 : 64, prefix_);
}

void Constants::add_set(const char* name, Bitboard set) {
  text_ += language_ == Language::kC
               ? fmt::format("static const {0}_set {0}_{1} = {2:#x}U;\n", prefix_, name, set)
               : fmt::format("    {}: {:#x}n,\n", name, set);
}

void Constants::add_capacity(const char* name, std::size_t size) {
  if (language_ == Language::kC)
    text_ += fmt::format("enum {{ {}_{} = {} }};\n", prefix_, name, std::max<std::size_t>(size, 1));
}

void Constants::add_names(const char* name, const std::vector<std::string>& words) {
  std::vector<std::string> items;
  items.reserve(words.size());
  for (const std::string& word : words)
    items.push_back(language_ == Language::kC ? '"' + word + '"'
                                              : word + std::string(16 - word.size(), '\0'));
  if (language_ != Language::kC) return add_bytes(name, join(items, ""));
  text_ += fmt::format("static const char {}_{}[][16] = {{\n{}\n}};\n", prefix_, name,
                       Draft::list_text(items, 0, "    "));
}

void Constants::add_numbers(const char* name, std::vector<std::int64_t> numbers, std::size_t bytes,
                            bool is_signed, std::size_t row) {
  if (numbers.empty()) numbers.push_back(0);  // C has no empty arrays.
  if (language_ != Language::kC) {
    std::string packed;
    for (const std::int64_t number : numbers) {
      for (std::size_t byte = 0; byte < bytes; ++byte)
        packed += static_cast<char>(number >> 8 * byte);
    }
    return add_bytes(name, packed);
  }
  const bool are_sets = bytes == sizeof(Bitboard);
  std::vector<std::string> items(numbers.size());
  std::ranges::transform(numbers, items.begin(), [&](std::int64_t number) {
    return are_sets ? fmt::format("{:#x}U", static_cast<Bitboard>(number)) : std::to_string(number);
  });
  // Long rows are nearly all of a file, so they have no spaces.
  std::string lines = row == 0 ? Draft::list_text(items, 0, "    ") + '\n' : "";
  for (std::size_t at = 0; row != 0 && at < items.size(); at += row)
    lines += join(std::span(items).subspan(at, row), ",") + ",\n";
  text_ += fmt::format(
      "static const {} {}_{}[] = {{\n{}}};\n",
      are_sets ? prefix_ + "_set" : fmt::format("{}int{}_t", is_signed ? "" : "u", 8 * bytes),
      prefix_, name, lines);
}

void Constants::add_bytes(const char* name, std::string_view bytes) {
  text_ += fmt::format("    {}: \"{}\",\n", name, base64_of(bytes));
}

}  // namespace noughts
