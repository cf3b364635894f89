#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/usage.hpp"
#include "support/option_table.hpp"

namespace noughts {

enum Status : int { kDone = 0, kAnswerIsNo = 1, kTrouble = 2 };

/// The shell around every command: it reads the command line into its table of options, and turns
/// errors into messages and exit statuses.
class Command : public OptionTable {
 public:
  Command(const std::string& verb, const std::string& summary, const std::string& example);

  void argument(const std::string& name, std::string& value, const std::string& help);
  void argument(const std::string& name, std::optional<std::string>& value,
                const std::string& help);
  void arguments(const std::string& name, std::vector<std::string>& values, const std::string& help,
                 bool required = true);

  /// --help leads with these options, in this order.
  void common(std::vector<std::string> names) { common_ = std::move(names); }
  void require(std::string name) { required_ = std::move(name); }

  /// Parses the command line, runs `work`, and returns the exit status.
  int run(int argc, const char* const* argv, const std::function<Status(Console&)>& work);

 private:
  struct Argument {
    std::string name;
    std::string help;
    Option::Setter set;
    bool required = true;
    bool repeats = false;
  };

  [[nodiscard]] Usage usage() const;
  /// False where --help or --version has been answered.
  bool parse(int argc, const char* const* argv, Console& console) const;

  std::string program_;
  Usage usage_;
  std::vector<Argument> arguments_;
  std::vector<std::string> common_;
  std::string required_;
  Console* console_ = nullptr;
};

}  // namespace noughts
