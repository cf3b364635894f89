#include "grade/grade.hpp"

#include <cmath>

#include "api/access.hpp"
#include "api/option_reader.hpp"
#include "game/text/board_text.hpp"
#include "grade/grade_json.hpp"
#include "grade/grade_report.hpp"
#include "support/limits.hpp"

namespace noughts::v1 {
namespace {

class FunctionPlayer final : public noughts::Player {
 public:
  FunctionPlayer(std::string name, const Rules& rules, BoardInput input, BatchFunction function)
      : Player(std::move(name), rules), input_(input), function_(std::move(function)) {
    require_suitable(rules, input);
  }

  [[nodiscard]] bool takes_batches() const override { return true; }
  Evaluation evaluate(const Turn& turn) override { return evaluate_all({&turn, 1}).front(); }

  std::vector<Evaluation> evaluate_all(std::span<const Turn> turns) override {
    if (turns.empty()) return {};
    const std::size_t moves = rules().moves();
    const std::vector<double> answers =
        function_(board_inputs<std::int8_t>(rules(), turns, input_), turns.size());
    if (answers.size() != turns.size() && answers.size() != turns.size() * moves) {
      fail("{} returned {} for {}. It must return a move for each, or {} scores for each.",
           printable(name()), count_of(answers.size(), "number"), count_of(turns.size(), "board"),
           moves);
    }
    std::vector<Evaluation> all(turns.size());
    for (std::size_t i = 0; i < turns.size(); ++i) {
      all[i] = answers.size() == turns.size()
                   ? by_move(turns[i], answers[i])
                   : by_foreign_scores(rules(), turns[i],
                                       {&answers[i * moves], &answers[i * moves] + moves});
    }
    return all;
  }

 private:
  [[nodiscard]] Evaluation by_move(const Turn& turn, double move) const {
    if (std::abs(move) < 1e9 && move == std::trunc(move)) return {static_cast<Move>(move)};
    fail("{} returned {} for the board '{}', which is not the number of a move.", printable(name()),
         std::isnan(move) ? "NaN" : fmt::to_string(move), board_text(rules(), {turn}));
  }

  BoardInput input_;
  BatchFunction function_;
};

Grade grade_by(noughts::Player& player, OptionReader& reader) {
  const Rules& rules = player.rules();
  const std::optional<std::size_t> sample = reader.count("sample", 1, limits::kListedPositions);
  GradeSettings settings{.progress = Access::progress()};
  settings.games = reader.count("games", 1, limits::kCount).value_or(settings.games);
  settings.seed = reader.seed();
  settings.explore = reader.real("explore", 0, 1).value_or(0);
  settings.repeat = static_cast<int>(reader.count("repeat", 1, kMostRepeats).value_or(1));
  const ReportStyle style{.worst = reader.count("worst", 0, limits::kListedPositions).value_or(0)};
  reader.finish();

  const TestSet test_set = TestSet::usual(rules, sample, settings.seed, settings.progress);
  const noughts::Grade result = noughts::grade(player, test_set, settings);
  return Access::make<Grade>([&](auto& state) {
    state.json = grade_json(result, test_set, style);
    state.text = grades_text({result}, test_set, style);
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

Grade grade(const Player& player, const Options& options) {
  OptionReader reader(options);
  auto& state = Access::state_of(player);
  const std::lock_guard lock(state.mutex);
  state.player->give_all_values(false);
  return grade_by(*state.player, reader);
}

Grade grade(const BatchFunction& function, const Options& options) {
  OptionReader reader(options);
  FunctionPlayer player{
      reader.text("name").value_or("the function"), reader.rules().value_or(Rules()),
      reader.choice("input", kBoardInputNames).value_or(BoardInput::kRaw), function};
  return grade_by(player, reader);
}

}  // namespace noughts::v1
