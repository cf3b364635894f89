#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/names.hpp"
#include "support/numbers.hpp"
#include "support/progress.hpp"

namespace noughts {

/// One row of an OptionTable.
struct Option {
  /// Throws Error for a value that it does not take.
  using Setter = std::function<void(const std::string&)>;

  /// "first-cell"
  std::string name;
  /// What stands for its value, such as "N" or "x|o". Empty for a flag, whose value is on or off.
  std::string placeholder;
  /// With the default.
  std::string help;
  std::string section;
  Setter set;
  bool repeats = false;

  [[nodiscard]] bool names_a_file() const { return placeholder.starts_with("FILE"); }
};

/// Names of options, each with a value as text.
using OptionValues = std::vector<std::pair<std::string, std::string>>;

/// The options of a verb. The command, its man page and completions, the C++ API, Python and the
/// page all read this one table, so they cannot differ.
///
/// Each row sets a variable, which must outlive the table. The value that the variable has when its
/// row is added is the default that the help shows.
class OptionTable {
 public:
  /// The general form of a row.
  void add(std::string name, std::string placeholder, Option::Setter set, const std::string& help,
           const std::string& usual = "");

  void flag(std::string name, bool& value, const std::string& help);
  void file(std::string name, std::string& path, const std::string& help);
  /// One that may be given several times.
  void files(std::string name, std::vector<std::string>& paths, const std::string& help);
  void seed(std::optional<std::uint64_t>& value);

  // In these three, `value` may also be an optional.
  template <typename T>
  void count(std::string name, T& value, std::uint64_t least, std::uint64_t most,
             const std::string& help) {
    const auto set = [=, &value](const std::string& text) {
      value = parse_count(text, least, most);
    };
    add(std::move(name), "N", set, help, shown(value));
  }
  template <typename T>
  void real(std::string name, T& value, double least, double most, const std::string& help) {
    const auto set = [=, &value](const std::string& text) {
      value = parse_real(text, least, most);
    };
    add(std::move(name), "X", set, help, shown(value));
  }
  template <typename T, typename Enum, std::size_t N>
  void choice(std::string name, T& value, const Names<Enum, N>& words, const std::string& help) {
    const auto set = [words, &value](const std::string& text) { value = words.parse(text); };
    const std::optional<Enum> usual = value;
    add(std::move(name), join(words.words, "|"), set, help, usual ? words.of(*usual) : "");
  }

  /// The rows that follow stand under this heading in the help.
  void section(std::string heading) { section_ = std::move(heading); }
  /// These two may not both be given.
  void exclude(std::string one, std::string other);
  /// For a caller who may not read or write this computer's files.
  void remove_files() { std::erase_if(rows_, std::mem_fn(&Option::names_a_file)); }

  [[nodiscard]] const std::vector<Option>& rows() const { return rows_; }

  /// Sets the variables. An Error names the option, with `dashes` before it.
  void apply(const OptionValues& values, std::string_view dashes = "") const;

  /// Where a row may remark on its value.
  Notes notes = [](const std::string& /*note*/) {};

 private:
  template <typename T>
  static std::string shown(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) return fmt::format("{}", value);
    return "";
  }

  std::vector<Option> rows_;
  std::vector<std::pair<std::string, std::string>> exclusions_;
  std::string section_;
};

}  // namespace noughts
