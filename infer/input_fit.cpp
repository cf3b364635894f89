#include "infer/input_fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "game/move_choice.hpp"
#include "search/solver.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

constexpr std::size_t kProbePositions = 600;
constexpr int kMostProbeGames = 2000;
/// The solver takes about a millisecond for so many.
constexpr int kFreeCellsToSolve = 9;

/// Positions of seeded random games in which some move is plainly wrong, with their right moves.
using Probe = std::map<Turn, MoveSet>;

Probe draw_probe(const BitboardRules& rules) {
  const std::unique_ptr<Solver> solver = Solver::make(rules);
  const auto right_moves = [&](Position position) {
    if (rules.cells() - position.marks() <= kFreeCellsToSolve)
      return solver->rank_moves(position).value().quickest;
    const MoveSet wins = rules.winning_moves(position);
    return wins != 0 ? wins : rules.safe_moves(position);
  };
  Probe probe;
  Random random(0);
  for (int games = 0; games < kMostProbeGames && probe.size() < kProbePositions; ++games) {
    for (Game game(rules); !game.outcome();
         game.play(random_move(rules.legal_moves(game.position()), random))) {
      const MoveSet right = right_moves(game.position());
      if (right != 0 && right != rules.legal_moves(game.position()))
        probe.emplace(game.turn(), right);
    }
  }
  return probe;
}

struct InputFit {
  InputLayout input;
  /// Of the probe's positions: where its move is wrong, and where its top score is for an illegal
  /// one.
  std::size_t mistakes = 0;
  std::size_t masked = 0;

  /// A weak network can play better by luck on boards that it never saw, but there it forgets which
  /// moves are legal. A lead within one standard deviation goes to the more usual input.
  [[nodiscard]] bool beats(const InputFit& more_usual) const {
    return mistakes == 0 ||
           static_cast<double>(mistakes + masked) + std::sqrt(more_usual.mistakes) <
               static_cast<double>(more_usual.mistakes + more_usual.masked);
  }
};

/// Throws Error if the module fails.
InputFit fit_of(const ModuleCall& call, ScriptModule& module, const BitboardRules& rules,
                const Probe& probe) {
  std::vector<Turn> turns;
  for (const auto& position : probe) turns.push_back(position.first);
  const std::vector<std::vector<double>> rows = call.scores(module, rules, turns);
  InputFit fit{call.input};
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Evaluation evaluation = by_foreign_scores(rules, turns[i], rows[i]);
    if (!has(probe.at(turns[i]), evaluation.move.value())) ++fit.mistakes;
    if (evaluation.masked.value()) ++fit.masked;
  }
  return fit;
}

/// The inputs that people commonly use, the most usual first, in groups of one shape.
std::vector<std::vector<InputLayout>> common_inputs() {
  std::vector<std::vector<InputLayout>> groups(1);
  for (const char* name : {"raw", "signed", "absolute", "relative"})
    groups[0].push_back(InputLayout::parse(name));
  for (const char* order : {"", "-last"}) {
    std::vector<InputLayout> two;
    std::vector<InputLayout> three;
    for (const char* marks : {"mover-opponent", "x-o", "opponent-mover", "o-x"}) {
      two.push_back(InputLayout::parse(fmt::format("{}{}", marks, order)));
      for (const char* third : {"empty", "xturn", "oturn", "turn", "ones", "legal"})
        three.push_back(InputLayout::parse(fmt::format("{}-{}{}", marks, third, order)));
      three.push_back(InputLayout::parse(fmt::format("empty-{}{}", marks, order)));
    }
    groups.insert(groups.end(), {two, three});
  }
  return groups;
}

/// Nothing if the module takes none of the common inputs.
std::optional<InputFit> best_fit(ScriptModule& module, const BitboardRules& rules,
                                 const Probe& probe) {
  std::optional<InputFit> best;
  for (const std::vector<InputLayout>& group : common_inputs()) {
    ModuleCall call;
    try {
      call = ModuleCall::find(module, rules, group.front());
    } catch (const Error&) {
      continue;
    }
    for (const InputLayout& input : group) {
      call.input = input;
      try {
        const InputFit fit = fit_of(call, module, rules, probe);
        if (!best || fit.beats(*best)) best = fit;
        if (fit.mistakes == 0) return best;
      } catch (const Error&) {
        continue;
      }
    }
  }
  return best;
}

/// By a fifth, since even an untrained network has some luck with some input, and by three standard
/// deviations of the difference.
bool is_clearly_fewer(std::size_t mistakes, std::size_t usual_mistakes) {
  const auto few = static_cast<double>(mistakes);
  const auto many = static_cast<double>(usual_mistakes);
  return many - few > std::max(many / 5, 3 * std::sqrt(many + few));
}

[[noreturn]] void refuse_input(const std::string& name, ScriptModule& module,
                               const BitboardRules& rules, std::string_view cause) {
  if (const std::optional<InputFit> best = best_fit(module, rules, draw_probe(rules))) {
    fail(
        "{0}: {1} Of the inputs that it does take, this one fits best: {2}. If that is right, use "
        "{0}@input={3}",
        printable(name), cause, best->input.meaning(), best->input.name());
  }
  fail(
      "{}: {} Other usual inputs fail too. For {} it must turn boards into [N, {}] "
      "scores. Check --rules. If it takes more than three planes, list them with the option input.",
      printable(name), cause, rules.name(), rules.moves());
}

}  // namespace

ModuleCall checked_call(const std::string& name, ScriptModule& module, const BitboardRules& rules,
                        const std::optional<InputLayout>& given) {
  const InputLayout usual =
      layout_of(rules.notation().shows_side ? BoardInput::kSigned : BoardInput::kRaw);
  ModuleCall call;
  Probe probe;
  std::size_t mistakes = 0;
  try {
    call = ModuleCall::find(module, rules, given.value_or(usual));
    if (given) return call;
    probe = draw_probe(rules);
    mistakes = fit_of(call, module, rules, probe).mistakes;
  } catch (const Error& error) {
    refuse_input(name, module, rules, error.what());
  }
  const InputFit best = best_fit(module, rules, probe).value_or(InputFit{usual, mistakes});
  if (is_clearly_fewer(best.mistakes, mistakes)) {
    fail(
        "{0} seems to be made for another input: {1}. With that it is wrong in {2} of {3}, and "
        "with "
        "the usual one in {4}. Use {0}@input={5} or, if the usual one is right, {0}@input={6}",
        printable(name), best.input.meaning(), thousands(best.mistakes),
        count_of(probe.size(), "test position"), thousands(mistakes), best.input.name(),
        usual.name());
  }
  return call;
}

}  // namespace noughts
