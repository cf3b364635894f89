#include "play/page/web_api.hpp"

#include "export/board_look.hpp"
#include "play/page/methods.hpp"
#include "play/page/opened_file.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"

namespace noughts {
namespace {

constexpr std::size_t kMostRooms = 16;
/// Of a run's time limit. The rest is for its grade.
constexpr double kShareForTraining = 0.8;
constexpr const char* kOpeningFiles = "opening a file in the page";
constexpr const char* kStoppedEarly = "It was stopped early.";

/// Each figure that the run kept track of, with its points.
Json chart_json(const Chart& chart) {
  Json figures = Json::object();
  for (const Panel& panel : chart.panels) {
    for (const Series& series : panel.series) {
      Json& points = figures[panel.series.size() == 1 ? panel.y_label : series.name];
      points = Json::array();
      for (const Point& point : series.points)
        points.push_back({point.x, json_number(static_cast<float>(point.y))});
    }
  }
  return {{"counts", chart.x_label}, {"figures", figures}, {"restarts", chart.marks}};
}

/// A run that is `stopped` gets its grade from a request of its own, which can be stopped in turn.
Json ungraded_run(Seat& seat, const TrainedPlayer& trained, bool cut_short, bool stopped) {
  return {{"player", seat.json()},
          {"cut_short", cut_short},
          {"stopped", stopped},
          {"notes", trained.notes},
          {"grade", nullptr},
          {"chart", chart_json(trained.curve.chart(seat.card().label))},
          {"text", seat.download("json")}};
}

Json with_grade(Json answer, Room& room, Seat& seat, const Watch& watch,
                const Grader::GiveUp& give_up) {
  if (watch.keep) watch.keep(answer);
  answer["grade"] = seat.with_player(
      [&](Player& player) { return room.grader().grade_of(player, watch.progress, give_up); });
  return answer;
}

std::unique_ptr<Player> player_in(const Json& request, const BitboardRules& rules,
                                  const Notes& notes) {
  return player_in_file(text_member(request, "name"), text_member(request, "text"), rules, notes);
}

/// {name, text, and perhaps player}: the file of a player that the roster has forgotten.
Json seat_again(const BitboardRules& rules, Roster& roster, const Json& request) {
  std::unique_ptr<Player> player = player_in(request, rules, [](const std::string& /*note*/) {});
  if (*player->rules().bitboards() != rules) fail("that file is not a player of {}.", rules.name());
  return roster
      .add_trained(std::move(player), request.contains("player")
                                          ? std::optional(text_member(request, "player"))
                                          : std::nullopt)
      ->json();
}

}  // namespace

WebApi::WebApi(std::unique_ptr<Player> given, const PlayOptions& options, std::uint64_t seed)
    : options_(options), seed_(seed), first_game_(given ? given->rules() : Rules()) {
  std::ignore = room_for(first_game_, std::move(given));
}

Room& WebApi::room_for(const Rules& rules, std::unique_ptr<Player> given) {
  const std::lock_guard lock(rooms_mutex_);
  if (rooms_.size() == kMostRooms && !rooms_.contains(rules.name()))
    fail("{} different games are open, which is the limit. Start noughts again.", kMostRooms);
  // On a large board each position is searched twice, for the hints and to move.
  const PlayerOptions players{.rules = rules,
                              .time_limit = options_.players.time_limit / 2,
                              .all_values = rules.file() == nullptr};
  return rooms_.try_emplace(rules.name(), players, std::move(given), seed_).first->second;
}

std::string WebApi::answer(std::string_view route, const Json& request, const Watch& watch) {
  // The only rules file is that of the command line. No request can have another one compiled.
  const std::string game =
      request.contains("game") ? text_member(request, "game") : first_game_.name();
  const Rules rules = game == first_game_.name() ? first_game_ : Rules::parse(game);
  if (route == "open") return json_line(open(rules.bitboards(kOpeningFiles), request, watch));
  Room& room = room_for(rules);
  if (route == "setup") return json_line(setup(room));
  if (route == "position") return json_line(room.position(request));
  if (route == "hints") return json_line(room.hints(request));
  if (route == "reply") return json_line(room.reply(request));
  if (route == "learn") return json_line(room.learn(request));
  if (route == "review") return json_line(room.review(request, watch));
  if (route == "paste")
    return json_line(
        {{"moves", moves_in_text(text_member(request, "text"), rules, options_.first_cell)}});
  if (route == "seat")
    return json_line(seat_again(rules.bitboards(kOpeningFiles), room.roster(), request));
  if (route == "train") return json_line(train(room, request, watch));
  if (route != "download") fail("there is no route {}.", in_quotes(route));
  return room.roster()
      .find(text_member(request, "player"))
      ->download(text_member(request, "format"));
}

Json WebApi::setup(Room& room) const {
  const Rules& rules = room.rules();
  const BitboardRules* const built_in = rules.bitboards();
  Json games = Json::object();
  for (const std::string& name : named_games()) games[name] = game_title(Rules::parse(name));
  games[first_game_.name()] = game_title(first_game_);
  return {{"game", rules.name()},
          {"games", games},
          {"look", board_look(rules, options_.first_cell)},
          {"move_noun", built_in != nullptr ? built_in->move_noun() : ""},
          {"players", room.roster().json()},
          {"opponent", room.roster().usual()},
          {"follows", !options_.level && !options_.player},
          {"explore", options_.explore},
          {"mark", kMarkNames.of(options_.mark)},
          {"starter", kStarterNames.of(options_.starter)},
          {"methods", built_in != nullptr ? methods_for(*built_in) : Json::array()},
          {"most", built_in != nullptr ? knob_limits(*built_in) : Json::object()}};
}

std::unique_lock<std::mutex> WebApi::take_the_machine() {
  std::unique_lock lock(long_work_mutex_, std::try_to_lock);
  if (!lock) fail("another tab is training or grading. Try again in a moment.");
  return lock;
}

Json WebApi::train(Room& room, const Json& request, const Watch& watch) {
  const TrainingPlan plan = plan_training(room.rules().bitboards("training in the page"), request);
  const auto lock = take_the_machine();
  const Stopwatch stopwatch;
  bool cut_short = false;
  const auto must_end = [&] {
    cut_short = watch.stopped() || stopwatch.seconds() > kShareForTraining * plan.seconds;
    return cut_short;
  };
  const OnCopy keep_copy = [&](TrainedPlayer copy) {
    copy.notes.emplace_back(kStoppedEarly);
    watch.keep(ungraded_run(*room.roster().add_trained(std::move(copy.player)), copy, true, true));
  };
  TrainedPlayer trained = plan.run({watch.progress, must_end}, watch.keep ? keep_copy : OnCopy());
  const bool was_stopped = cut_short && watch.stopped();
  if (cut_short)
    trained.notes.emplace_back(was_stopped ? kStoppedEarly : "The Time limit ended it early.");
  const auto seat = room.roster().add_trained(std::move(trained.player));
  Json answer = ungraded_run(*seat, trained, cut_short, was_stopped);
  if (was_stopped) return answer;
  return with_grade(answer, room, *seat, watch,
                    [&] { return watch.stopped() || stopwatch.seconds() > plan.seconds; });
}

Json WebApi::open(const BitboardRules& rules, const Json& request, const Watch& watch) {
  std::vector<std::string> notes;
  std::unique_ptr<Player> player =
      player_in(request, rules, [&](const std::string& note) { notes.push_back(note); });
  Room& room = room_for(*player->rules().bitboards());
  const auto lock = take_the_machine();
  const auto seat = room.roster().add_trained(std::move(player));
  return with_grade({{"player", seat->json()},
                     {"game", room.rules().name()},
                     {"notes", notes},
                     {"grade", nullptr}},
                    room, *seat, watch, watch.stopped);
}

Json failure_json(const std::exception& error) {
  Json failure{{"error", error.what()}};
  if (dynamic_cast<const MissingPlayer*>(&error) != nullptr) failure["missing"] = true;
  return failure;
}

}  // namespace noughts
