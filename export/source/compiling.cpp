#include "export/source/compiling.hpp"

#include "export/source/draft.hpp"
#include "export/source/private_rules.hpp"
#include "game/file/workshop.hpp"
#include "support/input_file.hpp"
#include "support/output_file.hpp"

namespace noughts {

std::string compile_module(const RulesFile& rules) {
  // The rules must behave as they did in training, so their types keep the ranges that they had.
  std::string source = private_rules(rules.definition().source, "noughts_own_");
  if (sizeof(long) == sizeof(long long)) source = with_long_longs(source);
  const char* const chars = std::is_signed_v<char> ? "-fsigned-char" : "-funsigned-char";

  const Workshop workshop(std::filesystem::temp_directory_path(), Compiler(), rules.name(), source);
  if (!workshop.run("clang --version && \"$(clang -print-prog-name=wasm-ld)\" --version")
           .succeeded) {
    fail(
        "to become JavaScript or a page, a rules file needs clang and lld. Install them, as with "
        "'sudo apt install clang lld'. A .h or a .c needs neither.");
  }
  std::filesystem::create_directories(workshop.folder() / "wasm/include");
  for (const auto& [file, text] : engine_files())
    write_file(workshop.folder() / file, text, file_extension(file));
  const CommandOutput output = workshop.run(fmt::format(
      "cd wasm && clang @flags.txt {} -w '-DNOUGHTS_RULES=\"../rules.c\"' module.c -o module.wasm",
      chars));
  if (!output.succeeded)
    fail("{} does not compile to WebAssembly, which has no C library:\n{}", rules.name(),
         workshop.words_of(output));
  return read_whole_file(workshop.folder() / "wasm/module.wasm");
}

void require_compiles(const RulesFile& rules, const std::string& code) {
  const Compiler compiler;
  const Workshop workshop(std::filesystem::temp_directory_path(), compiler, "the export", code);
  const CommandOutput output = workshop.run(
      compiler.command() + " -std=c99 -fsyntax-only -Werror=implicit-function-declaration rules.c");
  if (output.succeeded) return;
  fail(
      "{} does not compile once its names have been made private. Write out any name that a macro "
      "puts together with ##.\n{}",
      rules.name(), workshop.words_of(output));
}

}  // namespace noughts
