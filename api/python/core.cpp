// noughts._core: the installed header, as it is. The Python files beside it add the manners.

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include <chrono>

#include "noughts/noughts.hpp"

namespace py = pybind11;
using namespace noughts;

namespace {

using Numbers = py::array_t<double, py::array::c_style | py::array::forcecast>;

/// Lets other threads run during a call, and Ctrl-C end it.
class LongCall {
 public:
  LongCall() = default;
  LongCall(const LongCall&) = delete;
  LongCall& operator=(const LongCall&) = delete;
  ~LongCall() { take_gil(); }

 private:
  using Clock = std::chrono::steady_clock;

  /// Once Python is exiting, it ends a daemon thread that asks for the GIL by unwinding its stack,
  /// and C++ aborts if that leaves a destructor. So the thread waits here for the process to end.
  void take_gil() {
    try {
      PyEval_RestoreThread(thread_);
    } catch (...) {
      while (true) ::pause();
    }
  }

  void check_signals() {
    if (Clock::now() < next_check_) return;
    next_check_ = Clock::now() + std::chrono::milliseconds(50);
    take_gil();
    const std::exception_ptr raised =
        PyErr_CheckSignals() == 0 ? nullptr : std::make_exception_ptr(py::error_already_set());
    thread_ = PyEval_SaveThread();
    if (raised) std::rethrow_exception(raised);
  }

  PyThreadState* thread_ = PyEval_SaveThread();
  Clock::time_point next_check_;
  Watcher watcher_{[this](double /*share*/, const std::string& /*words*/) { check_signals(); }};
};

py::array_t<std::int8_t> as_rows(const std::vector<std::int8_t>& numbers, std::size_t rows) {
  return py::array_t<std::int8_t>({rows, rows == 0 ? 0 : numbers.size() / rows}, numbers.data());
}

py::tuple examples(const Games& games, const Options& options) {
  std::vector<std::int8_t> boards;
  std::vector<std::int8_t> labels;
  std::size_t count = 0;
  std::vector<std::string> warnings;
  {
    const LongCall call;
    const auto keep = [&](const auto& board, const auto& flags) {
      boards.insert(boards.end(), board.begin(), board.end());
      labels.insert(labels.end(), flags.begin(), flags.end());
      ++count;
    };
    warnings = for_each_example(games, keep, options);
  }
  return py::make_tuple(as_rows(boards, count), as_rows(labels, count), warnings);
}

/// It may be called, copied and dropped without the GIL.
BatchFunction batch_function(const py::function& function) {
  const std::shared_ptr<py::function> kept(new py::function(function), [](py::function* last) {
    const py::gil_scoped_acquire acquired;
    delete last;
  });
  return [kept](const std::vector<std::int8_t>& inputs, std::size_t count) {
    const py::gil_scoped_acquire acquired;
    const auto answers = (*kept)(as_rows(inputs, count)).cast<Numbers>();
    return std::vector<double>(answers.data(), answers.data() + answers.size());
  };
}

/// Calls `work` without the GIL.
auto released(const auto& work) {
  const LongCall call;
  return work();
}

py::object as_array(const std::optional<std::vector<double>>& numbers) {
  if (!numbers) return py::none();
  return py::array_t<double>(std::ssize(*numbers), numbers->data());
}

/// A new array with a row of `width` for each game, which `fill` fills in without the GIL.
template <typename Number>
py::array_t<Number> rows_of(Batch& batch, std::size_t width, const auto& fill) {
  py::array_t<Number> rows({batch.size(), width});
  Number* const numbers = rows.mutable_data();
  released([&] { std::invoke(fill, batch, numbers); });
  return rows;
}

py::tuple step(Batch& batch, const py::array_t<std::int64_t, py::array::c_style>& moves) {
  if (std::cmp_not_equal(moves.size(), batch.size()))
    throw py::value_error("each game needs one move.");
  py::array_t<float> rewards(moves.size());
  py::array_t<bool> done(moves.size());
  // Another thread could change the caller's array between the check and the move.
  const std::vector<std::int64_t> own(moves.data(), moves.data() + moves.size());
  released([&, to = rewards.mutable_data(), flags = done.mutable_data()] {
    batch.step(own.data(), to, flags);
  });
  return py::make_tuple(rewards, done);
}

void bind_batch(py::module_& module) {
  py::class_<Batch>(module, "Batch")
      .def(py::init([](const std::string& rules, std::size_t count, const Options& options) {
        return released([&] { return Batch(rules, count, options); });
      }))
      .def("size", &Batch::size)
      .def("game", &Batch::game, py::call_guard<LongCall>())
      .def("observations",
           [](Batch& batch) {
             const auto [planes, rows, columns] =
                 released([&] { return batch.game(0).observation_shape(); });
             return rows_of<std::int8_t>(batch, 1UL * planes * rows * columns, &Batch::observe);
           })
      .def("legal",
           [](Batch& batch) {
             return rows_of<bool>(batch, released([&] { return batch.game(0).move_count(); }),
                                  &Batch::legal);
           })
      .def("sides", [](Batch& batch) { return rows_of<std::int8_t>(batch, 1, &Batch::sides); })
      .def("random_moves",
           [](Batch& batch) { return rows_of<std::int64_t>(batch, 1, &Batch::random_moves); })
      .def("step", step);
}

template <typename Value>
py::bytes bytes_of(const Value& value) {
  return value.bytes();
}

std::vector<Entry> entries_of(const py::list& players) {
  std::vector<Entry> entries;
  for (const py::handle player : players) {
    py::isinstance<Player>(player) ? entries.emplace_back(player.cast<Player>())
                                   : entries.emplace_back(player.cast<std::string>());
  }
  return entries;
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  const py::call_guard<LongCall> long_call;

  // Only the library's own failures become noughts.Error. pybind11's are runtime_errors too.
  static const py::handle error = PyErr_NewExceptionWithDoc(
      "noughts.Error", "Trouble whose message says the cause.", PyExc_ValueError, nullptr);
  module.attr("Error") = error;
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const py::builtin_exception&) {
      throw;
    } catch (const std::runtime_error& failure) {
      PyErr_SetString(error.ptr(), failure.what());
    }
  });

  py::class_<Game>(module, "Game")
      .def(py::init<const std::string&>())
      .def_static("from_board", &Game::from_board)
      .def_static("from_cells", &Game::from_cells)
      .def("copy", [](const Game& game) { return game; })
      .def("rules", &Game::rules)
      .def("is_rules_file", &Game::is_rules_file)
      .def("rows", &Game::rows)
      .def("columns", &Game::columns)
      .def("move_count", &Game::move_count)
      .def("cells", &Game::cells)
      .def("side", &Game::side)
      .def("legal_moves", &Game::legal_moves)
      .def("result", [](const Game& game) { return static_cast<int>(game.result()); })
      .def("play", py::overload_cast<std::string_view>(&Game::play))
      .def("play_number", py::overload_cast<int>(&Game::play))
      .def("move_name", &Game::move_name)
      .def("board", &Game::board)
      .def("drawing", &Game::drawing)
      .def("history", &Game::history)
      .def("observation_shape", &Game::observation_shape)
      .def("observation",
           [](const Game& game, int side) { return as_rows(game.observation(side), 1); })
      .def("bytes", bytes_of<Game>)
      .def_static("from_bytes", &Game::from_bytes);
  bind_batch(module);

  py::class_<Games>(module, "Games")
      .def("rules", &Games::rules)
      .def("size", &Games::size)
      .def("moves", &Games::moves)
      .def("result",
           [](const Games& games, std::size_t i) { return static_cast<int>(games.result(i)); })
      .def("write", &Games::write, long_call)
      .def("slice", &Games::slice, long_call)
      .def("notes", &Games::notes)
      .def("bytes", bytes_of<Games>)
      .def_static("from_bytes", &Games::from_bytes);

  py::class_<Player>(module, "Player")
      .def("with_options", &Player::with, long_call)
      .def("name", &Player::name)
      .def("rules", &Player::rules)
      .def("move", &Player::move, long_call)
      .def("probabilities", &Player::probabilities, long_call)
      .def("values", py::overload_cast<const Game&>(&Player::values), long_call)
      .def("values_of_many",
           [](Player& player, const std::vector<Game>& games) {
             return as_array(released([&] { return player.values(games); }));
           })
      .def("bytes",
           [](const Player& player) { return py::bytes(released([&] { return player.bytes(); })); })
      .def("export", &Player::export_to, long_call)
      .def("notes", &Player::notes)
      .def("training_json", &Player::training_json)
      .def("curve_csv", &Player::curve_csv)
      .def("curve_svg", &Player::curve_svg);

  py::class_<Grade>(module, "Grade")
      .def("json", &Grade::json)
      .def("text", &Grade::text)
      .def("notes", &Grade::notes);

  py::class_<Report>(module, "Report")
      .def_readonly("json", &Report::json)
      .def_readonly("text", &Report::text)
      .def_readonly("notes", &Report::notes)
      .def_readonly("svg", &Report::svg);

  module.def("random_games", random_games, long_call);
  module.def("read_games", read_games, long_call);
  module.def("examples", examples);
  module.def(
      "load", [](const std::string& name, const Options& options) { return Player(name, options); },
      long_call);
  module.def("train", py::overload_cast<const Games&, const Options&>(train), long_call);
  module.def("train_on_files",
             py::overload_cast<const std::vector<std::string>&, const Options&>(train), long_call);
  module.def("train_on_own_games", train_on_own_games, long_call);
  module.def("grade_named", py::overload_cast<const std::string&, const Options&>(grade),
             long_call);
  module.def("grade", py::overload_cast<const Player&, const Options&>(grade), long_call);
  module.def("grade_function", [](const py::function& function, const Options& options) {
    return released([&, call = batch_function(function)] { return grade(call, options); });
  });
  module.def("function_player", [](const py::function& function, const Options& options) {
    return released([&, call = batch_function(function)] { return Player(call, options); });
  });
  module.def("player_from_bytes",
             [](const std::string& bytes, const std::optional<py::function>& function) {
               const BatchFunction call = function ? batch_function(*function) : nullptr;
               return released([&] { return Player::from_bytes(bytes, call); });
             });
  module.def("arena", [](const py::list& players, const Options& options) {
    return released([&, entries = entries_of(players)] { return arena(entries, options); });
  });
  module.def("review",
             [](const py::object& player, const Options& options, const std::string& file) {
               return released([&, entries = entries_of(py::list(py::make_tuple(player)))] {
                 return review(entries[0], options, file);
               });
             });
  module.def("solve", [](const std::vector<Game>& games, const Options& options) {
    return as_array(released([&] { return solve(games, options); }));
  });
  module.def("options_of", options_of);
  module.def("version", version);
  module.def("libtorch_version", libtorch_version);
  module.def("forbid_libtorch", forbid_libtorch);
}
