#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "cli/console.hpp"
#include "cli/usage.hpp"
#include "support/names.hpp"
#include "support/numbers.hpp"

namespace CLI {
class App;
}

namespace noughts {

enum Status : int { kDone = 0, kAnswerIsNo = 1, kTrouble = 2 };

/// The shell around every command: it reads the options, and turns errors into messages and exit
/// statuses. A variable's value when it is declared here is the default that --help shows.
class Command {
 public:
  using Setter = std::function<void(const std::string&)>;

  Command(const std::string& verb, const std::string& summary, const std::string& example);
  ~Command();

  void argument(const std::string& name, std::string& value, const std::string& help);
  void argument(const std::string& name, std::optional<std::string>& value,
                const std::string& help);
  void arguments(const std::string& name, std::vector<std::string>& values,
                 const std::string& help);

  void flag(const std::string& names, bool& value, const std::string& help);
  /// The general form; `set` throws Error for a value that it does not take.
  void option(const std::string& names, const std::string& placeholder, const Setter& set,
              const std::string& help, const std::string& shown_default = "");
  void file(const std::string& names, std::string& path, const std::string& help);
  /// An option that may be given several times.
  void files(const std::string& names, std::vector<std::string>& paths, const std::string& help);
  void seed(std::optional<std::uint64_t>& value);

  template <typename T>
  void count(const std::string& names, T& value, std::uint64_t least, std::uint64_t most,
             const std::string& help) {
    const auto set = [=, &value](const std::string& text) {
      value = parse_count(text, least, most);
    };
    option(names, "N", set, help, shown(value));
  }

  template <typename T>
  void real(const std::string& names, T& value, double least, double most,
            const std::string& help) {
    const auto set = [=, &value](const std::string& text) {
      value = parse_real(text, least, most);
    };
    option(names, "X", set, help, shown(value));
  }

  /// `value` is an Enum, or an optional one.
  template <typename T, typename Enum, std::size_t N>
  void choice(const std::string& names, T& value, const Names<Enum, N>& words,
              const std::string& help) {
    const auto set = [words, &value](const std::string& text) { value = words.parse(text); };
    const std::optional<Enum> initial = value;
    option(names, join(words.words, "|"), set, help, initial ? words.of(*initial) : "");
  }

  /// Options declared from here on stand under this heading in --help.
  void section(const std::string& heading);
  /// --help leads with these options, in this order.
  void common(const std::vector<std::string>& names);
  [[nodiscard]] bool was_given(const std::string& name) const;
  void require(const std::string& name);
  void exclude(const std::string& one, const std::string& other);

  /// The console's, for use while the command runs.
  [[nodiscard]] Notes notes() {
    return [this](const std::string& note) { console_->notes()(note); };
  }

  /// Parses the command line, runs `work`, and returns the exit status.
  int run(int argc, const char* const* argv, const std::function<Status(Console&)>& work);

 private:
  template <typename T>
  static std::string shown(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) return fmt::format("{}", value);
    return "";
  }
  void add_argument(const std::string& name, const std::string& written, const std::string& help);
  [[nodiscard]] Usage usage() const;
  [[nodiscard]] std::string suggestion() const;

  /// False where --help or --version has been answered.
  bool parse(int argc, const char* const* argv, Console& console);

  std::string program_;
  Usage usage_;
  std::string section_;
  std::vector<std::string> common_;
  std::unique_ptr<CLI::App> app_;
  Console* console_ = nullptr;
};

}  // namespace noughts
