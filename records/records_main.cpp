// noughts records

#include "cli/command.hpp"
#include "records/records_verb.hpp"
#include "support/columns.hpp"

namespace noughts {
namespace {

std::string counts_text(const Json& counts) {
  std::vector<std::vector<std::string>> rows;
  const bool no_games = counts["games"] == 0 && counts.contains("positions");
  for (const auto& count : counts.items()) {
    if (no_games && rows.empty() && count.key() != "positions") continue;
    if (count.key() != "rows") rows.push_back({count.key(), json_text(count.value())});
  }
  for (const char* kind : {"header", "comment", "empty"}) {
    if (counts["rows"][kind] != 0)
      rows.push_back({fmt::format("{} rows", kind), json_text(counts["rows"][kind])});
  }
  return align_columns(rows);
}

}  // namespace
}  // namespace noughts

int main(int argc, char** argv) {
  using namespace noughts;
  RecordsRequest request;
  bool json = false;
  Command command("records",
                  "Check games, or tables of positions, by the rules; count them and rewrite them.",
                  "noughts records course.csv -o games.csv");
  command.arguments("FILE", request.source.files, "Files to read; - is standard input");
  add_records_options(command, request);
  command.flag("json", json, "Print the counts as JSON");
  command.common({"output", "format", "labels", "rules"});
  return command.run(argc, argv, [&](Console& console) {
    const Json counts = run_records(request, {console.notes()});
    console.report(json ? json_line(counts) : counts_text(counts),
                   is_standard_output(request.path()));
    return kDone;
  });
}
