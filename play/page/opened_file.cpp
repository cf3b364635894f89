#include "play/page/opened_file.hpp"

#include <cstdlib>
#include <filesystem>

#include "infer/load_player.hpp"
#include "infer/simple_players.hpp"
#include "records/move_file.hpp"
#include "support/descriptor.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

/// The readers take a path, so they get a file that lasts as long as this does.
class TemporaryFile {
 public:
  explicit TemporaryFile(std::string_view text)
      : path_(std::filesystem::temp_directory_path() / "noughts-XXXXXX"),
        file_(::mkstemp(path_.data())) {
    if (!file_.is_open()) fail("cannot make a temporary file: {}.", last_system_error());
    file_.write(text);
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { std::remove(path_.c_str()); }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
  Descriptor file_;
};

MoveTable moves_in(const std::string& name, std::string_view text, const BitboardRules& rules,
                   const Notes& notes) {
  const TemporaryFile file(text);
  // The page has neither that path nor commands to advise.
  const auto renamed = [&](const std::string& words) {
    std::string named = replace_all(words, file.path(), name);
    const std::size_t command = named.find("'noughts ");
    if (command == std::string::npos) return named;
    return named.substr(0, named.rfind(". ", command) + 1) +
           " For an example, download an opponent of tic-tac-toe as .csv.";
  };
  try {
    return read_move_file(file.path(), rules,
                          [&](const std::string& note) { notes(renamed(note)); });
  } catch (const Error& error) {
    fail("{}", renamed(error.what()));
  }
}

}  // namespace

std::unique_ptr<Player> player_in_file(const std::string& name, const std::string& text,
                                       const BitboardRules& rules, const Notes& notes) {
  const std::string extension = file_extension(name);
  const std::string shown = printable(name);
  if (extension == ".csv" || extension == ".tsv" || extension == ".txt")
    return std::make_unique<MoveTablePlayer>(shown, rules, moves_in(shown, text, rules, notes));
  if (extension != ".json" || !trim(text).starts_with('{')) {
    fail(
        "{} is neither a .json model or table nor a plain .csv of boards and moves, which are what "
        "the page opens.",
        shown);
  }
  ModelFile file = at_place(shown, [&] { return parse_model_file(text); });
  const BitboardRules own = file.rules().value().bitboards("opening a file in the page");
  PlayerSpec spec;
  spec.base = spec.name = shown;
  return make_player(spec, std::move(file), own, {.all_values = true});
}

}  // namespace noughts
