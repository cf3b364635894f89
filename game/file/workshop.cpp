#include "game/file/workshop.hpp"

#include <array>
#include <cstdlib>

#include "support/child_process.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/output_file.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kOwnSources{{
    {
        "compiled_rules.h",
#include "game/file/compiled_rules.h.inc"
    },
    {
        "wrapper.c",
#include "game/file/wrapper.c.in.inc"
    },
    {
        "trail.h",
#include "game/file/trail.h.inc"
    },
    {
        "checker.c",
#include "game/file/checker.c.inc"
    },
}};

/// The rules' own functions are hidden, so that one called `read` or `main` replaces nothing.
constexpr std::string_view kLibraryFlags =
    "-std=c99 -shared -fPIC -fvisibility=hidden -Werror=implicit-function-declaration "
    "-Werror=return-type -Werror=int-conversion -Werror=incompatible-pointer-types wrapper.c";
constexpr std::string_view kFastFlags = "-O3 -Wl,-z,defs -o rules.so";
constexpr std::string_view kSanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all";

constexpr std::string_view kInstallAdvice =
    "Install one, as with 'sudo apt install gcc libc6-dev', or name yours in the variable CC.";

CommandOutput run_shell(const std::string& command) {
  constexpr double kMostSeconds = 30;
  constexpr std::size_t kMostBytes = 1 << 20;
  ChildProcess child("exec 2>&1; " + command);
  child.close_input();
  CommandOutput output;
  const Stopwatch stopwatch;
  while (const auto line = child.receive_line(kMostSeconds - stopwatch.seconds())) {
    if (output.text.size() < kMostBytes) output.text += *line + '\n';
  }
  output.succeeded = child.wait_for_end(1) == "exited with status 0";
  if (!child.output_ended())
    output.text += fmt::format("It was stopped after {} s.\n", kMostSeconds);
  return output;
}

}  // namespace

Compiler::Compiler() {
  const char* const chosen = std::getenv("CC");
  command_ = chosen != nullptr && *chosen != '\0' ? chosen : "cc";
  const CommandOutput version = run_shell("LC_ALL=C " + command_ + " --version");
  if (!version.succeeded) {
    fail("a rules file needs a C compiler, and {} does not run. {}", in_quotes(command_),
         kInstallAdvice);
  }
  identity_ = command_ + '\n' + version.text;
}

Workshop::Workshop(const std::filesystem::path& parent, const Compiler& compiler, std::string name,
                   std::string_view source)
    : compiler_(compiler.command()), name_(std::move(name)) {
  std::string pattern = parent / "noughts-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr)
    fail("cannot make a folder in {}: {}.", printable(parent.string()), last_system_error());
  folder_ = pattern;
  write_file(folder_ / "rules.c", source, ".c");
  for (const auto& [file, text] : kOwnSources)
    write_file(folder_ / file, text, file_extension(std::string(file)));
}

Workshop::~Workshop() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

CommandOutput Workshop::run(const std::string& command) const {
  return run_shell(
      fmt::format("export LC_ALL=C; cd {} && {}", shell_word(folder_.string()), command));
}

std::string Workshop::words_of(const CommandOutput& output) const {
  constexpr std::size_t kMostLines = 20;
  std::vector<std::string> lines;
  for (const std::string_view line : split_words(output.text, "\n")) {
    if (lines.size() == kMostLines || line.starts_with("In file included from wrapper.c")) continue;
    std::string plain = printable(replace_all(std::string(line), "\t", " "));
    for (const std::string_view start : {"./../rules.c:", "./rules.c:", "rules.c:"}) {
      if (line.starts_with(start)) plain = name_ + plain.substr(start.size() - 1);
    }
    lines.push_back(plain);
  }
  return join(lines, "\n");
}

// Another header could change without the file changing, which the cache would not see.
void Workshop::require_allowed_headers() const {
  constexpr std::array<std::string_view, 4> kAllowed{"stdbool.h", "stdint.h", "stdlib.h",
                                                     "string.h"};
  // The compiler lists each header after a dot for each level. wrapper.c includes rules.c.
  const std::string tree = run(compiler_ + " -std=c99 -H -M -MG wrapper.c -o headers").text;
  for (const std::string_view line : split_words(tree, "\n")) {
    const std::string header = std::filesystem::path(line).filename();
    if (!line.starts_with(".. ") || std::ranges::count(kAllowed, header) > 0) continue;
    fail("{}: it includes {}. A rules file may include only {}.", name_, printable(header),
         join(kAllowed, ", "));
  }
}

void Workshop::compile_library() const {
  require_allowed_headers();
  const CommandOutput output = run(fmt::format("{} {} {}", compiler_, kLibraryFlags, kFastFlags));
  if (output.succeeded) return;
  constexpr std::string_view kParts =
      "A rules file defines GAME_ROWS, GAME_COLUMNS, a struct Game with cells, side and result, "
      "and "
      "the functions game_start, game_moves and game_play. 'noughts rules --new' writes one.";
  // Without these, every use of GAME_CELLS is an error too.
  if (output.text.find("a rules file must define") != kNowhere)
    fail("{} does not compile: it lacks GAME_ROWS or GAME_COLUMNS. {}", name_, kParts);
  // Most of the wrapper's errors follow from a missing part.
  fail("{} does not compile:\n{}{}", name_, words_of(output),
       output.text.find("rules.c:") == kNowhere ? '\n' + std::string(kParts) : "");
}

void Workshop::compile_checker() const {
  const CommandOutput output = run(
      fmt::format("{0} {1} {2} -g -O0 -w -Wl,-z,now -o checked.so && {0} -O2 -fPIC -c checker.c && "
                  "{0} {2} -no-pie checker.o ./checked.so -o checker",
                  compiler_, kLibraryFlags, kSanitizers));
  if (output.succeeded) return;
  fail(
      "{} is checked before it is used, and that needs a C compiler with the address and "
      "undefined-behaviour sanitizers. {}\n{}",
      name_, kInstallAdvice, words_of(output));
}

std::string Workshop::recipe() {
  std::string text = fmt::format("{} {} {}\n", kLibraryFlags, kFastFlags, kSanitizers);
  for (const auto& source : kOwnSources) text += source.second;
  return text;
}

}  // namespace noughts
