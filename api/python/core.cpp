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

Grade grade_function(const py::function& function, const Options& options) {
  const LongCall call;
  return grade(
      [&](const std::vector<std::int8_t>& boards, std::size_t count) {
        const py::gil_scoped_acquire acquired;
        const auto answers = function(as_rows(boards, count)).cast<Numbers>();
        return std::vector<double>(answers.data(), answers.data() + answers.size());
      },
      options);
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
      .def("drawing", &Game::drawing);

  py::class_<Games>(module, "Games")
      .def("rules", &Games::rules)
      .def("size", &Games::size)
      .def("moves", &Games::moves)
      .def("result",
           [](const Games& games, std::size_t i) { return static_cast<int>(games.result(i)); })
      .def("write", &Games::write, long_call)
      .def("notes", &Games::notes);

  py::class_<Player>(module, "Player")
      .def("with_options", &Player::with, long_call)
      .def("name", &Player::name)
      .def("rules", &Player::rules)
      .def("move", &Player::move, long_call)
      .def("probabilities", &Player::probabilities, long_call)
      .def("values", &Player::values, long_call)
      .def("export", &Player::export_to, long_call)
      .def("notes", &Player::notes)
      .def("training_json", &Player::training_json)
      .def("curve_csv", &Player::curve_csv)
      .def("curve_svg", &Player::curve_svg);

  py::class_<Grade>(module, "Grade")
      .def("json", &Grade::json)
      .def("text", &Grade::text)
      .def("notes", &Grade::notes);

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
  module.def("grade_function", grade_function);
  module.def("options_of", options_of);
  module.def("version", version);
  module.def("libtorch_version", libtorch_version);
  module.def("forbid_libtorch", forbid_libtorch);
}
