#include "cli/usage.hpp"

#include <utility>

#include "support/columns.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

std::string label_of(const Usage::Entry& entry) {
  return std::string(trim(replace_all(entry.names, ",", ", ") + ' ' + entry.placeholder));
}

std::string roff_text(const std::string& text) {
  const std::string plain = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  return "\\&" + replace_all(replace_all(plain, "'", "\\(aq"), "\n", "\n\\&");
}

/// The words that an option's value can be, with spaces between them. Empty if it is free.
std::string choices_of(const Usage::Entry& entry) {
  if (entry.placeholder == "GAME") return "tictactoe connect4 othello";
  std::vector<std::string_view> words = split(entry.placeholder, "|");
  std::erase_if(words, [](std::string_view word) { return lower_case(word) != word; });
  return join(words, " ");
}

bool takes_file(const Usage::Entry& entry) { return entry.placeholder.starts_with("FILE"); }

/// What an argument can be besides a file.
std::string words_for(const Usage::Entry& argument) {
  if (argument.names == "METHOD") return "q td";
  const bool is_player = argument.names == "PLAYER" || argument.names == "MODEL";
  return is_player ? "bundled heuristic minimax random" : "";
}

}  // namespace

std::string help_text(const Usage& usage) {
  constexpr std::size_t kWidth = 80;
  constexpr std::size_t kIndent = 24;
  std::string text =
      wrap_words(usage.summary, kWidth) +
      fmt::format("\n\nUsage: noughts {} [OPTIONS]{}\n\nExample:\n  {}\n", usage.verb,
                  usage.synopsis, replace_all(usage.example, "\n", "\n  "));
  std::string section;
  for (const Usage::Entry& entry : usage.entries) {
    if (entry.section != section) text += fmt::format("\n{}:\n", section = entry.section);
    std::string label = "  " + label_of(entry);
    if (label.size() + 2 > kIndent) text += std::exchange(label, "") + '\n';
    text += wrap_words(fmt::format("{:<{}}{}\n", label, kIndent, entry.help), kWidth, kIndent);
  }
  return text;
}

std::string man_page(const Usage& usage) {
  std::string page =
      fmt::format(".TH NOUGHTS-{} 1 \"\" \"noughts " NOUGHTS_VERSION
                  "\"\n.SH NAME\nnoughts-{} \\- {}\n.SH SYNOPSIS\n.B noughts {}\n[OPTIONS]{}\n"
                  ".SH EXAMPLES\n.nf\n{}\n.fi\n",
                  upper_case(usage.verb), usage.verb, roff_text(usage.summary), usage.verb,
                  usage.synopsis, roff_text(usage.example));
  std::string section;
  for (const Usage::Entry& entry : usage.entries) {
    if (entry.section != section)
      page += fmt::format(".SH \"{}\"\n", roff_text(upper_case(section = entry.section)));
    page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff_text(label_of(entry)), roff_text(entry.help));
  }
  return page + ".SH SEE ALSO\n.BR noughts (1)\n";
}

std::string bash_completion(const Usage& usage) {
  std::string text;
  std::vector<std::string_view> flags;
  std::string words;
  for (const Usage::Entry& entry : usage.entries) {
    if (!entry.names.starts_with('-')) {
      words += words_for(entry);
      continue;
    }
    for (const std::string_view name : split(entry.names, ",")) {
      flags.push_back(name);
      if (entry.placeholder.empty()) continue;
      text += fmt::format("_noughts_values['{} {}']='{}'\n", usage.verb, name,
                          takes_file(entry) ? "FILE" : choices_of(entry));
    }
  }
  return text + fmt::format("_noughts_flags[{0}]='{1}'\n_noughts_words[{0}]='{2}'\n", usage.verb,
                            join(flags, " "), words);
}

std::string zsh_completion(const Usage& usage) {
  const auto quoted = [](std::string help) {
    for (const char* special : {"[", "]", ":"})
      help = replace_all(help, special, fmt::format("\\{}", special));
    return replace_all(help, "'", R"('\'')");
  };
  std::string text = fmt::format("_noughts_{}() {{\n  _arguments", usage.verb);
  std::string words;
  for (const Usage::Entry& entry : usage.entries) {
    if (!entry.names.starts_with('-')) {
      words += words_for(entry);
      continue;
    }
    const std::string choices = choices_of(entry);
    const std::string action = takes_file(entry) ? "_files"
                               : choices.empty() ? " "
                                                 : '(' + choices + ')';
    for (const std::string_view name : split(entry.names, ",")) {
      text += fmt::format(" \\\n    '{}[{}]{}'", name, quoted(entry.help),
                          entry.placeholder.empty() ? "" : ":value:" + action);
    }
  }
  return text + fmt::format(" \\\n    '*: :{{compadd -- {}; _files}}'\n}}\n", words);
}

}  // namespace noughts
