#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "game/symmetry.hpp"
#include "model/provenance.hpp"
#include "support/names.hpp"

namespace noughts {

enum class TableMethod {
  kQ,   ///< For each live position, a value for each move, from -1 to 1.
  kTd,  ///< For each live position, its value to the side that has just moved, from 0 to 1.
};
inline constexpr Names<TableMethod, 2> kTableMethodNames{{"q", "td"}};

/// What a tabular learner knows. Symmetric positions share one entry.
class ValueTable {
 public:
  static constexpr std::string_view kKind = "noughts-table";

  /// Throws Error for a board with too many positions. `draw_reward` matters to TD only.
  ValueTable(const KInARow& rules, TableMethod method, float draw_reward = 0);

  [[nodiscard]] const KInARow& rules() const { return rules_; }
  [[nodiscard]] TableMethod method() const { return method_; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// How good each legal move is for the mover; 0 for the others.
  [[nodiscard]] std::vector<float> scores(Position position) const;

  /// Q: sets the value of `move`, and of the moves that are the same up to symmetry.
  void set_move_value(Position position, Move move, float value);

  /// TD: a win is 1, a draw is the draw reward, and a position not seen yet is 0.5.
  [[nodiscard]] float state_value(Position position) const;
  void set_state_value(Position position, float value);
  [[nodiscard]] float draw_reward() const { return draw_reward_; }
  void set_draw_reward(float reward) { draw_reward_ = reward; }

  [[nodiscard]] std::string text() const;
  [[nodiscard]] static ValueTable from_json(const nlohmann::ordered_json& document);

  Provenance provenance;

 private:
  KInARow rules_;
  TableMethod method_;
  float draw_reward_;
  Symmetries symmetries_;
  std::unordered_map<Position, std::vector<float>> entries_;
};

}  // namespace noughts
