#include "cli/command.hpp"

#include <fcntl.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <limits>

#include "cli/signals.hpp"

namespace noughts {
namespace {

/// Put before an argument that starts with a dash and yet is no option, such as the board
/// "-------x-", so that CLI11 takes it as a value.
constexpr char kShield = '\x01';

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
    : program_("noughts " + verb), app_(std::make_unique<CLI::App>(summary, program_)) {
  app_->set_version_flag("--version", "noughts " NOUGHTS_VERSION, "Print the version and exit");
  app_->footer("Example:\n  " + replace_all(example, "\n", "\n  "));
  app_->option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app_->get_formatter()->column_width(30);
}

Command::~Command() = default;

void Command::argument(const std::string& name, std::string& value, const std::string& help) {
  const auto set = [&value](const std::string& word) { value = unshield(word); };
  app_->add_option_function<std::string>(name, set, help)->type_name("")->required();
}

void Command::argument(const std::string& name, std::optional<std::string>& value,
                       const std::string& help) {
  const auto set = [&value](const std::string& word) { value = unshield(word); };
  app_->add_option_function<std::string>(name, set, help)->type_name("");
}

void Command::arguments(const std::string& name, std::vector<std::string>& values,
                        const std::string& help) {
  const auto set = [&values](const std::vector<std::string>& words) {
    std::transform(words.begin(), words.end(), std::back_inserter(values), unshield);
  };
  app_->add_option_function<std::vector<std::string>>(name, set, help)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->type_name("")
      ->required();
}

void Command::flag(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag(names, value, help)->option_text(" ");  // Or --help would list what it excludes.
}

void Command::option(const std::string& names, const std::string& placeholder, const Setter& set,
                     const std::string& help, const std::string& shown_default) {
  const std::string name(split(names, ",").back());
  const auto set_or_explain = [set, name](const std::string& word) {
    at_place(name, [&] { set(unshield(word)); });
  };
  const std::string text =
      shown_default.empty() ? help : fmt::format("{} (default: {})", help, shown_default);
  app_->add_option_function<std::string>(names, set_or_explain, text)->option_text(placeholder);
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

void Command::section(const std::string& heading) { app_->option_defaults()->group(heading); }

void Command::require(const std::string& name) { app_->get_option(name)->required(); }

void Command::exclude(const std::string& one, const std::string& other) {
  app_->get_option(one)->excludes(app_->get_option(other));
}

bool Command::parse(int argc, const char* const* argv, Console& console) {
  std::vector<std::string> words;  // CLI11 wants them last first.
  for (int i = argc - 1; i > 0; --i) {
    words.push_back(is_dashed_value(argv[i]) ? kShield + std::string(argv[i]) : argv[i]);
  }
  try {
    app_->parse(words);
    return true;
  } catch (const CLI::CallForHelp&) {
    console.print(app_->help());
  } catch (const CLI::CallForVersion& version) {
    console.print(fmt::format("{}\n", version.what()));
  } catch (const CLI::ParseError& error) {
    fail("{}. See '{} --help'.", printable(replace_all(error.what(), {&kShield, 1}, "")), program_);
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
