#include "search/skill.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace noughts {
namespace {
/// Of the moves that a search rates so close to the best, it takes any, so that its games vary.
constexpr int kTolerance = 16;
/// Only very many moves, or turns of many parts, meet this.
constexpr std::uint64_t kMostNodesOfAnEffort = 200'000;

bool is_first_of_its_side(const Game& game) {
  return game.visit([]<typename G>(const G& /*rules*/, const typename G::Position& position) {
    if constexpr (BitboardGame<G>) {
      return position.marks() < 2;
    } else {
      return position.moves_made < 2;
    }
  });
}

/// The moods of one skill, in one position. Each search is made once, for all that need it.
class Moods {
 public:
  Moods(AlphaBeta& search, const Game& game, double seconds, bool all_scores)
      : search_(search),
        game_(game),
        rules_(game.rules()),
        seconds_(seconds),
        all_scores_(all_scores) {
    const MoveList moves = game.legal_moves();
    for (std::size_t i = 0; i < moves.size(); ++i)
      glanced_.push_back({moves[i], result_of(0).scores[i]});
    // However careless, it takes a win, does not lose by its own move, and opens off the edge.
    prefer([](Glanced one) { return one.score >= kProvedScore; });
    prefer([](Glanced one) { return one.score > -kProvedScore; });
    if (is_first_of_its_side(game)) {
      const std::vector<int> edges = edge_flags(rules_);
      prefer([&](Glanced one) {
        return one.move >= (rules_.cells() + 1) * rules_.cells() ||
               edges[one.move % rules_.cells()] == 0;
      });
    }
  }

  Move move_in(int mood, const Habits& habits) {
    const int place = (100 * mood + 50) / kMoods;
    const int effort = place < habits.careless ? 0 : (habits.effort + place) / 100;
    const Move move = effort == 0
                          ? careless_move(mood, std::max(habits.careless - place, 0) * 3 / 2)
                          : any_of(result_of(effort).near_best, mood);
    return place >= habits.unwary && loses_at_once(move) ? any_of(wary_moves(), mood) : move;
  }

  [[nodiscard]] const SearchResult& furthest() const { return results_.rbegin()->second; }

 private:
  struct Glanced {
    Move move;
    int score;
  };

  static Move any_of(const MoveList& moves, int mood) { return moves[mood % moves.size()]; }

  void prefer(const auto& is_better) {
    if (std::ranges::any_of(glanced_, is_better)) std::erase_if(glanced_, std::not_fn(is_better));
  }

  const SearchResult& result_of(int effort) {
    if (results_.contains(effort)) return results_[effort];
    SearchLimits limits = effort_limits(rules_, effort);
    limits.seconds = seconds_;
    return results_[effort] = search_.search(game_, limits, all_scores_ || effort == 0);
  }

  [[nodiscard]] Move careless_move(int mood, int percent) const {
    const auto [worst, best] = std::ranges::minmax(glanced_, {}, &Glanced::score);
    int losses = 0;
    for (const Glanced one : glanced_) losses += best.score - one.score;
    // Nobody seeks out the one move that throws a piece away, so a random move's loss sets a limit.
    const int most = 3 * (losses / static_cast<int>(glanced_.size())) / 2;
    const int loss = std::min(most, (best.score - worst.score) * percent / 100);
    const int aim = best.score - (best.score >= kProvedScore ? 0 : loss);
    const auto distance = [&](Glanced one) { return std::abs(one.score - aim); };
    const int least = distance(std::ranges::min(glanced_, {}, distance));
    MoveList nearest;
    for (const Glanced one : glanced_) {
      if (distance(one) == least) nearest.push_back(one.move);
    }
    return any_of(nearest, mood);
  }

  /// To the end of the opponent's reply.
  [[nodiscard]] SearchLimits one_reply_ahead() const {
    SearchLimits limits = effort_limits(rules_, 0);
    ++(limits.turns ? *limits.turns : limits.depth);
    return limits;
  }

  bool loses_at_once(Move move) {
    const auto [known, is_new] = loses_.try_emplace(move, false);
    if (!is_new) return known->second;
    Game next = game_;
    next.play(move);
    if (next.outcome()) return known->second = next.outcome() == win_for(other(game_.side()));
    const bool moves_again = next.side() == game_.side();
    SearchLimits limits =
        moves_again && rules_.file() != nullptr ? one_reply_ahead() : effort_limits(rules_, 0);
    limits.tolerance.reset();
    const int score = std::ranges::max(search_.search(next, limits).scores);
    return known->second = (moves_again ? score : -score) <= -kProvedScore;
  }

  const MoveList& wary_moves() {
    if (wary_moves_.empty()) wary_moves_ = search_.search(game_, one_reply_ahead()).near_best;
    return wary_moves_;
  }

  AlphaBeta& search_;
  const Game& game_;
  Rules rules_;
  double seconds_;
  bool all_scores_;
  /// By effort.
  std::map<int, SearchResult> results_;
  std::vector<Glanced> glanced_;
  std::map<Move, bool> loses_;
  MoveList wary_moves_;
};

}  // namespace

std::string skill_name(int skill) {
  constexpr std::array kNames{"First steps", "Learner",     "Beginner", "Very easy",
                              "Easy",        "Fairly easy", "Medium",   "Fairly hard",
                              "Hard",        "Very hard",   "Expert"};
  return kNames.at((skill + 5) / 10);
}

std::string skill_label(int skill) { return fmt::format("{}: {}", skill, skill_name(skill)); }

Habits habits_of(int skill) {
  // These curves make the steps about equally large, as scripts/strength measures them. From level
  // 2 on no mood is unwary.
  constexpr double kCarelessAtFirst = 120;
  const double share = static_cast<double>(skill) / kHighestSkill;
  const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
  return {.careless = whole(kCarelessAtFirst * std::pow(1 - share, 1.1)),
          .unwary = whole(100 * std::pow(std::max(0.0, 1 - skill / (2.0 * kSkillPerLevel)), 1.5)),
          .effort = whole(100 * (kEfforts - 1) * share)};
}

SearchLimits effort_limits(const Rules& rules, int effort) {
  SearchLimits limits{.nodes = kMostNodesOfAnEffort, .tolerance = kTolerance};
  // A plain search to a depth gives the same moves in an export. A rules file may have too many
  // moves for that, and turns of several moves.
  if (rules.file() == nullptr) {
    limits.depth = effort + 1;
    return limits;
  }
  limits.turns = effort < kEfforts - 1 ? effort + 1 : kMaxCells;
  limits.selective = effort > 0;
  if (limits.selective) limits.nodes = static_cast<std::uint64_t>(60 * std::pow(3, effort));
  return limits;
}

std::vector<int> edge_flags(const Rules& rules) {
  const bool drops = rules.moves() < rules.cells();
  std::vector<int> flags;
  for (int cell = 0; cell < std::min(rules.cells(), rules.moves()); ++cell) {
    const int row = cell / rules.columns();
    const int column = cell % rules.columns();
    flags.push_back(static_cast<int>(column == 0 || column == rules.columns() - 1 ||
                                     (!drops && (row == 0 || row == rules.rows() - 1))));
  }
  return flags;
}

SearchResult search_with_skill(AlphaBeta& search, const Game& game, int skill, double seconds,
                               bool all_scores) {
  Moods moods(search, game, seconds, all_scores);
  const Habits habits = habits_of(skill);
  MoveList moves;
  for (int mood = 0; mood < kMoods; ++mood) moves.push_back(moods.move_in(mood, habits));
  SearchResult result = moods.furthest();
  if (std::ranges::count(moves, result.move) == 0) result.line = {result.move = moves.back()};
  std::ranges::sort(moves);
  result.near_best = std::move(moves);
  return result;
}

std::uint64_t playouts_of_skill(int skill) {
  constexpr std::array<double, kHighestLevel> kOfLevels{30, 150, 1000, 5000, 25'000};
  // Between two levels, and below the first, each point of skill multiplies them by the same.
  const double level = static_cast<double>(skill) / kSkillPerLevel - 1;
  const int below = std::clamp(static_cast<int>(level), 0, kHighestLevel - 2);
  return std::llround(kOfLevels[below] *
                      std::pow(kOfLevels[below + 1] / kOfLevels[below], level - below));
}

}  // namespace noughts
