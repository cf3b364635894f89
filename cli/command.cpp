#include "cli/command.hpp"

#include <fcntl.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>

#include "cli/signals.hpp"
#include "support/spelling.hpp"

namespace noughts {
namespace {

/// Put before an argument that starts with a dash and yet is no option, such as the board
/// "-------x-", so that CLI11 takes it as a value.
constexpr char kShield = '\x01';

constexpr const char* kArguments = "Arguments";
constexpr const char* kCommon = "Common options";
constexpr const char* kOther = "Other options";

/// What the build asks a program for, as its only argument.
constexpr std::array<std::pair<std::string_view, std::string (*)(const Usage&)>, 3> kDescriptions{
    {{"--describe=man", man_page},
     {"--describe=bash", bash_completion},
     {"--describe=zsh", zsh_completion}}};

bool is_dashed_value(std::string_view word) {
  if (!word.starts_with('-') || word == "-" || word == "--" || word == "-o") return false;
  // An option's name is a word, and holds some letter that is not a mark.
  const std::string name = lower_case(trim(word.substr(0, word.find('=')), "-"));
  const auto in_word = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  const auto no_mark = [](char c) { return is_letter(c) && c != 'x' && c != 'o'; };
  return word.starts_with("---") || !std::all_of(name.begin(), name.end(), in_word) ||
         std::none_of(name.begin(), name.end(), no_mark);
}

std::string unshield(const std::string& word) {
  return word.starts_with(kShield) ? word.substr(1) : word;
}

/// A closed standard stream would lend its number to the next file, and notes would land in that.
/// What stands in for it still cannot be read or written.
void fill_closed_streams() {
  for (const int stream : {0, 1, 2}) {
    if (::fcntl(stream, F_GETFD) == -1) ::open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
  }
}

std::string flags_of(const Option& option) {
  return (option.name == "output" ? "-o,--" : "--") + option.name;
}

std::string suggestion(const std::vector<std::string>& unknown, const Usage& usage) {
  std::vector<std::string> names;
  names.reserve(usage.entries.size());
  for (const Usage::Entry& entry : usage.entries)
    names.emplace_back(split(entry.names, ",").back());
  for (const std::string& word : unknown) {
    if (word.starts_with("--")) return did_you_mean(split(word, "=").front(), names);
  }
  return "";
}

}  // namespace

Command::Command(const std::string& verb, const std::string& summary, const std::string& example)
    : program_("noughts " + verb), usage_{verb, summary, example} {
  notes = [this](const std::string& note) { console_->notes()(note); };
}

void Command::argument(const std::string& name, std::string& value, const std::string& help) {
  arguments_.push_back({name, help, [&value](const std::string& word) { value = word; }});
  usage_.synopsis += ' ' + name;
}

void Command::argument(const std::string& name, std::optional<std::string>& value,
                       const std::string& help) {
  arguments_.push_back({name, help, [&value](const std::string& word) { value = word; }, false});
  usage_.synopsis += " [" + name + ']';
}

void Command::arguments(const std::string& name, std::vector<std::string>& values,
                        const std::string& help, bool required) {
  arguments_.push_back(
      {name, help, [&values](const std::string& word) { values.push_back(word); }, required, true});
  usage_.synopsis += required ? ' ' + name + "..." : " [" + name + "...]";
}

Usage Command::usage() const {
  Usage all = usage_;
  for (const Argument& argument : arguments_)
    all.entries.push_back({argument.name, "", argument.help, kArguments});
  const auto list = [&](const Option& row, const std::string& heading) {
    all.entries.push_back({flags_of(row), row.placeholder,
                           row.name == required_ ? row.help + " (required)" : row.help, heading});
  };
  for (const std::string& name : common_)
    list(*std::ranges::find(rows(), name, &Option::name), kCommon);
  const auto list_others = [&](bool in_sections) {
    for (const Option& row : rows()) {
      if (row.section.empty() != in_sections && std::ranges::count(common_, row.name) == 0)
        list(row, in_sections ? row.section : kOther);
    }
  };
  list_others(false);
  all.entries.push_back({"-h,--help", "", "Print this help and exit", kOther});
  all.entries.push_back({"--version", "", "Print the version and exit", kOther});
  list_others(true);
  return all;
}

bool Command::parse(int argc, const char* const* argv, Console& console) const {
  for (const auto& [option, describe] : kDescriptions) {
    if (argc != 2 || argv[1] != option) continue;
    console.print(describe(usage()));
    return false;
  }

  CLI::App app(usage_.summary, program_);
  app.set_version_flag("--version", "noughts " NOUGHTS_VERSION);
  for (const Argument& argument : arguments_) {
    app.add_option(argument.name)
        ->required(argument.required)
        ->expected(1, argument.repeats ? -1 : 1)
        ->allow_extra_args(argument.repeats)
        ->each([&](const std::string& word) { argument.set(unshield(word)); });
  }
  OptionValues values;
  for (const Option& row : rows()) {
    const auto keep = [&](const std::string& word) {
      values.emplace_back(row.name, unshield(word));
    };
    CLI::Option* const option = row.placeholder.empty()
                                    ? app.add_flag_callback(flags_of(row), [keep] { keep("on"); })
                                    : app.add_option_function<std::string>(flags_of(row), keep);
    option->take_last()->trigger_on_parse(row.repeats)->required(row.name == required_);
  }

  std::vector<std::string> words;  // CLI11 wants them last first.
  for (int i = argc - 1; i > 0; --i) {
    words.push_back(is_dashed_value(argv[i]) ? kShield + std::string(argv[i]) : argv[i]);
  }
  try {
    app.parse(words);
    apply(values, "--");
    return true;
  } catch (const CLI::CallForHelp&) {
    console.print(help_text(usage()));
  } catch (const CLI::CallForVersion& version) {
    console.print(fmt::format("{}\n", version.what()));
  } catch (const CLI::ParseError& error) {
    fail("{}.{} See '{} --help'.", printable(replace_all(error.what(), {&kShield, 1}, "")),
         suggestion(app.remaining(), usage()), program_);
  }
  return false;
}

int Command::run(int argc, const char* const* argv, const std::function<Status(Console&)>& work) {
  fill_closed_streams();
  handle_signals();
  int status = kDone;
  const auto give_up = [&](const char* message) {
    std::fprintf(stderr, "%s: %s\n", program_.c_str(), message);
    status = kTrouble;
  };
  try {
    Console console(program_);
    console_ = &console;
    if (parse(argc, argv, console)) status = work(console);
    console.out().flush();
  } catch (const ClosedPipe&) {
    // Nobody is left to tell.
  } catch (const std::bad_alloc&) {
    give_up("out of memory. Try a smaller input, batch or network.");
  } catch (const std::exception& error) {
    give_up(error.what());
  }
  obey_deferred_stop();
  return status;
}

}  // namespace noughts
