#include <cmath>

#include "api/access.hpp"
#include "game/text/board_text.hpp"
#include "grade/grade_json.hpp"
#include "grade/grade_report.hpp"
#include "grade/grade_verb.hpp"

namespace noughts::v1 {
namespace {

/// A bare function, which sees boards, and not observations.
class BoardFunctionPlayer final : public noughts::Player {
 public:
  BoardFunctionPlayer(std::string name, const BitboardRules& rules, BoardInput input,
                      BatchFunction function)
      : Player(std::move(name), rules), input_(input), function_(std::move(function)) {
    require_suitable(rules, input);
  }

  [[nodiscard]] bool takes_batches() const override { return true; }
  Evaluation evaluate(const noughts::Game& game) override {
    return evaluate_all(std::array{&game}).front();
  }

  std::vector<Evaluation> evaluate_all(GamePointers games) override {
    const std::vector<Turn> turns = turns_of(games);
    if (turns.empty()) return {};
    const std::size_t moves = bitboards().moves();
    const std::vector<double> answers =
        function_(board_inputs<std::int8_t>(bitboards(), turns, input_), turns.size());
    if (answers.size() != turns.size() && answers.size() != turns.size() * moves) {
      fail("{} returned {} for {}. It must return a move for each, or {} scores for each.",
           printable(name()), count_of(answers.size(), "number"), count_of(turns.size(), "board"),
           moves);
    }
    std::vector<Evaluation> all(turns.size());
    for (std::size_t i = 0; i < turns.size(); ++i) {
      all[i] = answers.size() == turns.size()
                   ? by_move(turns[i], answers[i])
                   : by_foreign_scores(bitboards(), turns[i],
                                       {&answers[i * moves], &answers[i * moves] + moves});
    }
    return all;
  }

 private:
  [[nodiscard]] Evaluation by_move(const Turn& turn, double move) const {
    if (std::abs(move) < 1e9 && move == std::trunc(move)) return {static_cast<Move>(move)};
    fail("{} returned {} for the board '{}', which is not the number of a move.", printable(name()),
         std::isnan(move) ? "NaN" : fmt::to_string(move), board_text(bitboards(), {turn}));
  }

  BoardInput input_;
  BatchFunction function_;
};

Grade grade_by(GradeRequest request, const Options& options) {
  return Access::make<Grade>([&](auto& state) {
    const Listener listener = Access::listener(state.notes);
    read_options(options, listener, [&](OptionTable& table) { add_grade_options(table, request); });
    const GradeReport report = run_grade(request, listener);
    const noughts::Grade& result = report.grades.front();
    if (!result.has_figures() || (request.require && !result.error.empty()))
      throw Error(result.error);
    if (!report.unmet.empty()) throw Error(report.unmet.front());
    state.json = grade_json(result, report.test_set, report.style);
    state.text = grades_text(report.grades, report.test_set, report.style);
    if (!result.error.empty()) state.text += '\n' + result.error + '\n';
  });
}

}  // namespace

Grade::Grade(std::shared_ptr<const State> state) : state_(std::move(state)) {}

double Grade::number(const std::string& key) const {
  const Json* value = &state_->json;
  for (const std::string_view part : split(key, "."))
    value = &member(*value, std::string(part).c_str());
  if (!value->is_number()) fail("{} is not a number in this grade.", in_quotes(key));
  return value->get<double>();
}

std::string Grade::verdict() const { return text_member(state_->json, "verdict"); }

std::string Grade::json() const { return json_line(state_->json); }

std::string Grade::text() const { return state_->text; }

std::vector<std::string> Grade::notes() const { return state_->notes; }

Grade grade(const Player& player, const Options& options) {
  auto& state = Access::state_of(player);
  const std::lock_guard lock(state.mutex);
  state.player->give_all_values(false);
  return grade_by({.player = state.player.get()}, options);
}

Grade grade(const std::string& name, const Options& options) {
  GradeRequest request{{name}};
  Options rest = options;
  if (const auto input = rest.extract("input")) request.players.own = {{"input", input.mapped()}};
  return grade_by(request, rest);
}

Grade grade(const BatchFunction& function, const Options& options) {
  Options rest = options;
  const auto take = [&](const char* key, const char* usual) {
    const auto given = rest.extract(key);
    return given ? given.mapped() : usual;
  };
  const Rules rules = Rules::load(take("rules", "tictactoe"));
  BoardFunctionPlayer player{take("name", "the function"), rules.bitboards("a function of boards"),
                             kBoardInputNames.parse(take("input", "raw")), function};
  return grade_by({.player = &player}, rest);
}

}  // namespace noughts::v1
