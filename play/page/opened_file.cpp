#include "play/page/opened_file.hpp"

#include <cstdlib>
#include <filesystem>

#include "export/board_look.hpp"
#include "game/text/move_list.hpp"
#include "infer/load_player.hpp"
#include "infer/simple_players.hpp"
#include "records/move_file.hpp"
#include "records/record_reader.hpp"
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
    const std::string cause = renamed(error.what());
    fail(
        "{} It was read as a player of {}. If it plays another game, choose that in the Game menu "
        "first.",
        cause.substr(0, cause.find(" Use --rules")), game_title(rules));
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

std::vector<Move> moves_in_text(const std::string& text, const Rules& rules, int first_cell) {
  if (!is_pgn(text) && !is_ggf(text)) return parse_moves(rules, text, first_cell).record().played;
  const TemporaryFile file(text);
  try {
    return read_one_game(file.path(), rules, {}, 1, [](const std::string& /*note*/) {}).played;
  } catch (const Error& error) {
    const std::string cause = replace_all(error.what(), file.path(), "the text");
    fail("{} If it is another game, choose that in the Game menu first.",
         cause.substr(0, cause.find(" Use --")));
  }
}

}  // namespace noughts
