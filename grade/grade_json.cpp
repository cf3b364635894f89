#include "grade/grade_json.hpp"

#include <map>

#include "grade/arena.hpp"
#include "grade/ladder_report.hpp"

namespace noughts {
namespace {

Json count_json(std::optional<double> count) {
  if (!count) return nullptr;
  return is_whole(*count) ? Json(std::llround(*count)) : Json(*count);
}

Json interval_json(double count, double total) {
  const Interval interval = interval_of(count, total);
  return {interval.low, interval.high};
}

std::vector<int> numbered(const MoveList& moves, int first_cell) {
  std::vector<int> numbers;
  for (const Move move : moves) numbers.push_back(move + first_cell);
  return numbers;
}

Json odds_json(const Odds& odds, int first_cell) {
  // Games that were all survived prove nothing.
  const bool unknown = odds.games > 0 && !odds.losing_line;
  Json json{{"never_loses", unknown ? Json() : Json(!odds.losing_line)},
            {"p_win", odds.win},
            {"p_draw", odds.draw},
            {"p_loss", odds.loss},
            {"losing_line", nullptr}};
  if (odds.losing_line) {
    json["losing_line"] = Json::array();
    for (const Move move : odds.losing_line->moves())
      json["losing_line"].push_back(move + first_cell);
  }
  if (const auto games = static_cast<double>(odds.games); games > 0) {
    json["games"] = odds.games;
    json["p_win_interval"] = interval_json(odds.win * games, games);
  }
  return json;
}

Json quickest_json(const Tally& tally, const TestSet& test_set) {
  return test_set.boards.labelled ? Json() : count_json(tally.quickest);
}

Json to_json(const Grade& grade, const TestSet& test_set, const ReportStyle& style) {
  Json json{{"player", grade.player},
            {"positions", count_json(grade.all.positions)},
            {"illegal", count_json(grade.all.illegal)},
            {"keeps_result", count_json(grade.all.keeps_result)},
            {"quickest", quickest_json(grade.all, test_set)},
            {"missed_wins", count_json(grade.all.missed_wins)},
            {"missed_blocks", count_json(grade.all.missed_blocks)},
            {"first", odds_json(grade.first, style.first_cell)},
            {"second", odds_json(grade.second, style.first_cell)},
            {"critical",
             {{"positions", count_json(grade.critical.positions)},
              {"keeps_result", count_json(grade.critical.keeps_result)},
              {"quickest", quickest_json(grade.critical, test_set)}}},
            {"sample", !test_set.whole || grade.inconsistent.has_value()},
            {"consistent", !grade.inconsistent}};
  if (counts_margin(test_set.rules)) {
    json["discs_lost"] =
        test_set.boards.labelled ? Json() : Json(grade.all.margin_lost / grade.all.positions);
  }
  if (!test_set.whole) {
    json["keeps_result_interval"] = interval_json(grade.all.keeps_result, grade.all.positions);
    json["critical"]["keeps_result_interval"] =
        interval_json(grade.critical.keeps_result, grade.critical.positions);
    json["unsolved"] = test_set.boards.unsolved;
  }
  json["missing"] = count_json(grade.all.missing);
  json["masked"] = grade.masked ? Json(*grade.masked) : Json();
  json["verdict"] = verdict_of(grade, test_set);
  return json;
}

/// {"first": {"p_win": 1}} gives the field first_p_win. `keys` gains those that it lacks.
void flatten(const Json& value, const std::string& key, std::vector<std::string>& keys,
             std::map<std::string, std::string>& fields) {
  if (value.is_object()) {
    for (const auto& item : value.items())
      flatten(item.value(), key.empty() ? item.key() : key + '_' + item.key(), keys, fields);
    return;
  }
  if (std::ranges::count(keys, key) == 0) keys.push_back(key);
  if (value.is_string()) {
    fields[key] = csv_text(value.get<std::string>());
  } else if (!value.is_null()) {
    fields[key] = replace_all(std::string(trim(json_text(value), "[]")), ",", " ");
  }
}

}  // namespace

Json grade_json(const Grade& grade, const TestSet& test_set, const ReportStyle& style) {
  if (!grade.has_figures()) return {{"player", grade.player}, {"error", grade.error}};
  if (grade.ladder) {
    Json json{{"player", grade.player}};
    json.update(ladder_json(*grade.ladder));
    json["verdict"] = verdict_of(grade, test_set);
    return json;
  }
  Json json = to_json(grade, test_set, style);
  if (!grade.error.empty()) json["error"] = grade.error;
  if (style.worst > 0) json["worst"] = Json::array();
  for (const Mistake& mistake : style.worst_of(grade)) {
    json["worst"].push_back(
        {{"board", mistake.position},
         {"move", mistake.move + style.first_cell},
         {"result", mistake.result ? Json(result_word(*mistake.result)) : Json()},
         {"best_moves", numbered(mistake.best, style.first_cell)},
         {"best_result", mistake.result ? Json(result_word(mistake.best_result)) : Json()}});
  }
  return json;
}

std::string grades_csv(const std::vector<Grade>& grades, const TestSet& test_set,
                       const ReportStyle& style) {
  std::vector<std::string> keys;
  std::vector<std::map<std::string, std::string>> rows(grades.size());
  for (std::size_t i = 0; i < grades.size(); ++i)
    flatten(grade_json(grades[i], test_set, style), "", keys, rows[i]);
  std::erase(keys, "error");
  keys.emplace_back("error");

  std::string text = join(keys, ",") + '\n';
  for (auto& row : rows) {
    for (const std::string& key : keys) text += row[key] + (&key == &keys.back() ? '\n' : ',');
  }
  return text;
}

}  // namespace noughts
