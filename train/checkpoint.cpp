#include "train/checkpoint.hpp"

#include <filesystem>
#include <sstream>

#include "game/file/fingerprint.hpp"
#include "support/input_file.hpp"
#include "support/json.hpp"
#include "support/numbers.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

constexpr std::string_view kKind = "noughts-checkpoint";
constexpr int kLayout = 4;
constexpr std::size_t kChecksumBytes = 8;

Json heading_of(std::string_view file) { return parse_json(file.substr(0, file.find('\n'))); }

std::string writable_file(std::string path) {
  if (is_stream(path)) fail("--checkpoint needs a file that can be read again.");
  static_cast<void>(OutputFile(path, ".run"));
  return path;
}

void require_same_run(const Json& stored, const Json& wanted) {
  constexpr std::string_view kAdvice =
      "Repeat that run's command, or name another --checkpoint file.";
  const Json& then = member(stored, "recipe");
  const Json& now = wanted["recipe"];
  for (const Json* recipe : {&now, &then}) {
    for (const auto& setting : recipe->items()) {
      const std::string& key = setting.key();
      if (key == "steps" || then.value(key, Json()) == now.value(key, Json())) continue;
      fail("the checkpoint is from a run with other settings: its {} was {}, not {}. {}",
           key == "name" ? "recipe" : "--" + printable(key),
           printable(json_text(then.value(key, Json()))), json_text(now.value(key, Json())),
           kAdvice);
    }
  }
  if (member(stored, "data") != wanted["data"])
    fail("the checkpoint is from a run on other data. {}", kAdvice);
  if (member(then, "steps") != now["steps"] && now["schedule"] != "constant") {
    fail(
        "the checkpoint is from a run of {0} steps, and its learning rate falls over that length. "
        "Finish it with --steps {0}. Then go on from its model with --from MODEL and another "
        "--checkpoint file.",
        printable(json_text(then["steps"])));
  }
}

/// Returns how many steps the run has taken.
std::uint64_t restore_run(const RunState& state, const std::string& numbers) {
  std::istringstream stream(numbers);
  try {
    const std::uint64_t steps = state.restore(stream);
    if (stream.peek() == std::istringstream::traits_type::eof()) return steps;
  } catch (const std::exception&) {
    // Whatever does not fit, the cause is the same.
  }
  fail("the checkpoint's numbers do not fit this run. Name another --checkpoint file.");
}

}  // namespace

Checkpoint::Checkpoint(std::string path, double seconds_between_saves,
                       std::function<void(const Error&)> on_failure)
    : path_(writable_file(std::move(path))),
      lock_(path_),
      seconds_between_saves_(seconds_between_saves),
      on_failure_(std::move(on_failure)) {
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return;

  stored_ = read_whole_file(path_, limits::kCheckpointBytes, "a checkpoint");
  at_place(printable(path_), [&] {
    if (!stored_.starts_with(fmt::format(R"({{"kind":"{}")", kKind))) {
      fail(
          "this is not a checkpoint, or its start is damaged. It is left as it is; name another "
          "file.");
    }
    const std::string checksum = stored_.substr(stored_.size() - kChecksumBytes);
    stored_.resize(stored_.size() - kChecksumBytes);
    if (checksum != crc32_text(stored_)) {
      fail(
          "the checkpoint is damaged or truncated: it fails its checksum. Delete it to start "
          "again.");
    }
    const Json heading = heading_of(stored_);
    require_document(heading, kKind, kLayout);
    if (heading["format_version"] != kLayout) {
      fail(
          "the checkpoint is from an older build. Finish the run with that build, or name another "
          "--checkpoint file.");
    }
    const Json& seed = member(member(heading, "recipe"), "seed");
    if (seed.is_number_unsigned()) seed_ = seed.get<std::uint64_t>();
  });
}

void Checkpoint::begin(const Rules& rules, std::string_view engine, const Provenance& plan,
                       RunState state) {
  Json heading = start_document(kKind, kLayout);
  heading.update(plan.sections());
  heading["recipe"].update(
      {{"rules", rules.file() != nullptr ? fingerprint_of(*rules.file()) : rules.name()},
       {"engine", engine}});
  heading_ = json_line(heading);
  state_ = std::move(state);
  since_save_ = {};
  if (stored_.empty()) return;

  at_place(printable(path_), [&] {
    require_same_run(heading_of(stored_), heading);
    const std::uint64_t steps = restore_run(state_, stored_.substr(stored_.find('\n') + 1));
    if (steps > heading["recipe"]["steps"].get<std::uint64_t>()) {
      fail(
          "the checkpoint has already taken {}. Ask for at least that many, or name another "
          "--checkpoint file.",
          count_of(steps, "step"));
    }
  });
  stored_ = std::string();
}

void Checkpoint::save() {
  std::ostringstream stream;
  state_.save(stream << heading_);
  const std::string bytes = std::move(stream).str();
  const std::string spare = unused_name(lock_.target(), "new");  // See OutputFile::commit().
  try {
    if (bytes.size() + kChecksumBytes > limits::kCheckpointBytes) {
      fail("cannot write {}: a checkpoint holds at most {} MiB. Use a smaller --buffer.",
           printable(path_), limits::kCheckpointBytes >> 20);
    }
    write_file(path_, bytes + crc32_text(bytes), ".run");
    spare_.reset();
  } catch (const Error& error) {
    if (std::error_code ignored; spare_) {
      std::filesystem::rename(spare, *spare_, ignored);
    } else {
      spare_ = spare;
      on_failure_(error);
    }
  }
  since_save_ = {};
}

}  // namespace noughts
