#include "train/checkpoint.hpp"

#include <filesystem>

#include "support/input_file.hpp"
#include "support/json.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

constexpr std::string_view kKind = "noughts-checkpoint";
constexpr int kLayout = 2;
constexpr std::size_t kChecksumBytes = 8;

Json heading_of(std::string_view file) { return parse_json(file.substr(0, file.find('\n'))); }

void require_same_run(const Json& stored, const Json& wanted) {
  constexpr std::string_view kAdvice =
      "Repeat that run's command, or delete the file to start again.";
  const Json& then = member(stored, "recipe");
  const Json& now = wanted["recipe"];
  for (const Json* recipe : {&now, &then}) {
    for (const auto& setting : recipe->items()) {
      const std::string& key = setting.key();
      if (then.value(key, Json()) == now.value(key, Json())) continue;
      fail("the checkpoint is from a run with other settings: its {} was {}, not {}. {}",
           key == "name" ? "recipe" : "--" + printable(key),
           printable(then.value(key, Json()).dump()), now.value(key, Json()).dump(), kAdvice);
    }
  }
  if (member(stored, "data") != wanted["data"])
    fail("the checkpoint is from a run on other data. {}", kAdvice);
}

}  // namespace

Checkpoint::Checkpoint(std::string path, double seconds_between_saves,
                       std::function<void(const Error&)> on_failure)
    : path_(std::move(path)),
      seconds_between_saves_(seconds_between_saves),
      on_failure_(std::move(on_failure)) {
  std::error_code ignored;
  if (is_stream(path_)) fail("--checkpoint needs a file that can be read again.");
  static_cast<void>(OutputFile(path_));
  if (!std::filesystem::exists(path_, ignored)) return;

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
    if (heading["format_version"] != kLayout)
      fail("the checkpoint is from an older build. Finish the run with that, or delete the file.");
    const Json& seed = member(member(heading, "recipe"), "seed");
    if (seed.is_number_unsigned()) seed_ = seed.get<std::uint64_t>();
  });
}

void Checkpoint::begin(const Rules& rules, std::string_view engine, const Provenance& plan,
                       Persist persist) {
  Json heading = start_document(kKind, kLayout);
  heading.update(plan.sections());
  heading["recipe"].update({{"rules", rules.name()}, {"engine", engine}});
  heading_ = json_line(heading);
  persist_ = std::move(persist);
  since_save_ = {};
  if (stored_.empty()) return;

  at_place(printable(path_), [&] {
    require_same_run(heading_of(stored_), heading);
    Snapshot snapshot(std::string_view(stored_).substr(stored_.find('\n') + 1));
    persist_(snapshot);
  });
  stored_ = std::string();
}

void Checkpoint::save() {
  if (failed_) return;
  Snapshot snapshot;
  persist_(snapshot);
  const std::string bytes = heading_ + snapshot.saved();
  try {
    write_file(path_, bytes + crc32_text(bytes));
  } catch (const Error& error) {
    failed_ = true;
    on_failure_(error);
  }
  since_save_ = {};
}

}  // namespace noughts
