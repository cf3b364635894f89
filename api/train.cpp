#include "api/access.hpp"
#include "train/train_verb.hpp"

namespace noughts::v1 {
namespace {

/// Once training has begun, what a Watcher throws is held back until the run has saved its work.
TrainedModel train_until_stopped(const TrainRequest& request, Listener listener) {
  bool has_begun = false;
  std::exception_ptr stop;
  listener.training_begins = [&] { has_begun = true; };
  listener.should_stop = [&] { return stop != nullptr; };
  listener.progress = [&, report = listener.progress](double share, const std::string& words) {
    try {
      if (!stop) report(share, words);
    } catch (...) {
      if (!has_begun) throw;
      stop = std::current_exception();
    }
  };
  try {
    TrainedModel trained = run_train(request, listener);
    if (!stop) return trained;
  } catch (const Error&) {
    if (!stop) throw;
  }
  std::rethrow_exception(stop);
}

Player train_on(const Games* games, const std::vector<std::string>& files, const Options& options) {
  return Access::make<Player>([&](auto& state) {
    const Listener listener = Access::listener(state.notes);
    TrainRequest request{.source = {files}, .hooks = {.on_curve = [](const Curve& /*kept*/) {}}};
    if (games != nullptr) {
      request.source = Access::state_of(*games).source();
      request.rules = Access::state_of(*games).rules;
    }
    read_options(options, listener, [&](OptionTable& table) { add_train_options(table, request); });
    if (games != nullptr) request.source = Access::state_of(*games).source(request.rules);

    TrainedModel trained = train_until_stopped(request, listener);
    for (const std::string& failure : trained.failures) listener.notes(failure);
    const Json report = parse_json(trained.report.json);
    const std::string name = text_member(report, "recipe");
    state.source = {{name, name}, trained.model, trained.model.rules().value()};
    state.training_json = trained.report.json;
    state.curve_csv = trained.curve.csv();
    state.curve_svg = chart_svg(trained.curve.chart(name));
    state.player = state.source.make_again();
    state.set_seed(report["seed"].get<std::uint64_t>());
  });
}

}  // namespace

Player train(const Games& games, const Options& options) { return train_on(&games, {}, options); }

Player train(const std::vector<std::string>& files, const Options& options) {
  if (files.empty()) fail("there is no file to learn from.");
  return train_on(nullptr, files, options);
}

Player train_on_own_games(const Options& options) { return train_on(nullptr, {}, options); }

}  // namespace noughts::v1
