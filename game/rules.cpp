#include "game/rules.hpp"

#include "game/file/built_in.hpp"
#include "game/file/loader.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/output_file.hpp"

namespace noughts {

Rules Rules::parse(std::string_view name) {
  if (const std::optional<RulesFile> game = built_in_rules(lower_case(name))) return *game;
  return BitboardRules::parse(name);
}

Rules Rules::load(const std::string& name) {
  return file_extension(name) == ".c" ? load_rules_file(name) : parse(name);
}

const BitboardRules& Rules::bitboards(std::string_view what) const {
  if (file() == nullptr) return *bitboards();
  fail("{} is only for k in a row and Othello, and {} is a rules file.", what, name());
}

const KInARow& Rules::k_in_a_row(std::string_view what) const {
  if (file() == nullptr) return bitboards()->k_in_a_row(what);
  fail("{} only suits games of k in a row. For {}, use 'noughts train --recipe playout'.", what,
       name());
}

int Rules::usual_length() const {
  return file() != nullptr ? file()->facts().mean_length : cells();
}

std::string Rules::name() const {
  return visit([](const auto& game) { return game.name(); });
}

int Rules::moves() const {
  return visit([](const auto& game) { return game.moves(); });
}

std::string Rules::move_name(Move move, int first_cell) const {
  return visit([&](const auto& game) { return game.move_name(move, first_cell); });
}

int Rules::points_per_margin() const {
  return visit([](const auto& game) { return game.points_per_margin(); });
}

std::vector<std::string> named_games() {
  std::vector<std::string> names{"tictactoe", "connect4", "othello"};
  std::ranges::copy(built_in_rules_names(), std::back_inserter(names));
  return names;
}

void refuse_rules_file(const std::string& path, std::string_view what) {
  if (file_extension(path) == ".c")
    fail("{} is a rules file, and not {}. Write --rules {}.", printable(path), what,
         printable(shell_word(path)));
}

}  // namespace noughts
