#include "cli/command.hpp"

#include <fcntl.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <limits>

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

}  // namespace

Command::Command(const std::string& verb, const std::string& summary, const std::string& example)
    : program_("noughts " + verb),
      usage_{verb, summary, example},
      section_(kOther),
      app_(std::make_unique<CLI::App>(summary, program_)) {
  app_->set_version_flag("--version", "noughts " NOUGHTS_VERSION);
  app_->option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

Command::~Command() = default;

void Command::argument(const std::string& name, std::string& value, const std::string& help) {
  const auto set = [&value](const std::string& word) { value = unshield(word); };
  app_->add_option_function<std::string>(name, set)->required();
  add_argument(name, name, help);
}

void Command::argument(const std::string& name, std::optional<std::string>& value,
                       const std::string& help) {
  const auto set = [&value](const std::string& word) { value = unshield(word); };
  app_->add_option_function<std::string>(name, set);
  add_argument(name, '[' + name + ']', help);
}

void Command::arguments(const std::string& name, std::vector<std::string>& values,
                        const std::string& help) {
  const auto set = [&values](const std::vector<std::string>& words) {
    std::transform(words.begin(), words.end(), std::back_inserter(values), unshield);
  };
  app_->add_option_function<std::vector<std::string>>(name, set)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->required();
  add_argument(name, name + "...", help);
}

void Command::add_argument(const std::string& name, const std::string& written,
                           const std::string& help) {
  usage_.synopsis += ' ' + written;
  usage_.entries.push_back({name, "", help, kArguments});
}

void Command::flag(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag(names, value);
  usage_.entries.push_back({names, "", help, section_});
}

void Command::option(const std::string& names, const std::string& placeholder, const Setter& set,
                     const std::string& help, const std::string& shown_default) {
  const std::string name(split(names, ",").back());
  const auto set_or_explain = [set, name](const std::string& word) {
    at_place(name, [&] { set(unshield(word)); });
  };
  const std::string text =
      shown_default.empty() ? help : fmt::format("{} (default: {})", help, shown_default);
  app_->add_option_function<std::string>(names, set_or_explain);
  usage_.entries.push_back({names, placeholder, text, section_});
}

void Command::file(const std::string& names, std::string& path, const std::string& help) {
  const auto set = [&path](const std::string& text) {
    if (text.empty()) fail("the file's name is empty.");
    path = text;
  };
  option(names, "FILE", set, help, path);
}

void Command::files(const std::string& names, std::vector<std::string>& paths,
                    const std::string& help) {
  option(
      names, "FILE", [&paths](const std::string& text) { paths.push_back(text); }, help);
  app_->get_option(names)->trigger_on_parse();
}

void Command::seed(std::optional<std::uint64_t>& value) {
  count("--seed", value, 0, std::numeric_limits<std::uint64_t>::max(),
        "Repeats a run (default: one is drawn and printed)");
}

void Command::section(const std::string& heading) { section_ = heading; }

void Command::common(const std::vector<std::string>& names) { common_ = names; }

bool Command::was_given(const std::string& name) const { return app_->count(name) > 0; }

Usage Command::usage() const {
  Usage all = usage_;
  all.entries.push_back({"-h,--help", "", "Print this help and exit", kOther});
  all.entries.push_back({"--version", "", "Print the version and exit", kOther});
  const auto rank = [&](const Usage::Entry& entry) {
    const auto common = std::ranges::find(common_, split(entry.names, ",").back());
    return std::tuple(entry.section != kArguments, common - common_.begin(),
                      entry.section != kOther);
  };
  std::ranges::stable_sort(all.entries, {}, rank);
  for (Usage::Entry& entry : all.entries) {
    if (std::get<1>(rank(entry)) < std::ssize(common_)) entry.section = kCommon;
  }
  return all;
}

std::string Command::suggestion() const {
  std::vector<std::string> names;
  for (const Usage::Entry& entry : usage().entries)
    names.emplace_back(split(entry.names, ",").back());
  for (const std::string& word : app_->remaining()) {
    if (word.starts_with("--")) return did_you_mean(split(word, "=").front(), names);
  }
  return "";
}

void Command::require(const std::string& name) { app_->get_option(name)->required(); }

void Command::exclude(const std::string& one, const std::string& other) {
  app_->get_option(one)->excludes(app_->get_option(other));
}

bool Command::parse(int argc, const char* const* argv, Console& console) {
  for (const auto& [flag, describe] : kDescriptions) {
    if (argc != 2 || argv[1] != flag) continue;
    console.print(describe(usage()));
    return false;
  }
  std::vector<std::string> words;  // CLI11 wants them last first.
  for (int i = argc - 1; i > 0; --i) {
    words.push_back(is_dashed_value(argv[i]) ? kShield + std::string(argv[i]) : argv[i]);
  }
  try {
    app_->parse(words);
    return true;
  } catch (const CLI::CallForHelp&) {
    console.print(help_text(usage()));
  } catch (const CLI::CallForVersion& version) {
    console.print(fmt::format("{}\n", version.what()));
  } catch (const CLI::ParseError& error) {
    fail("{}.{} See '{} --help'.", printable(replace_all(error.what(), {&kShield, 1}, "")),
         suggestion(), program_);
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
