#include "api/access.hpp"
#include "datagen/datagen_verb.hpp"
#include "export/export_verb.hpp"
#include "grade/arena_verb.hpp"
#include "grade/grade_verb.hpp"
#include "grade/review_verb.hpp"
#include "infer/player_options.hpp"
#include "records/records_verb.hpp"
#include "train/train_verb.hpp"

namespace noughts::v1 {
namespace {

using Listing = std::vector<std::pair<std::string, std::string>>;

template <typename Request>
Listing listing(void (*add)(OptionTable&, Request&)) {
  Request request;
  OptionTable table;
  add(table, request);
  Listing rows;
  for (const Option& row : table.rows()) rows.emplace_back(row.name, row.help);
  return rows;
}

}  // namespace

void add_load_options(OptionTable& table, LoadRequest& request) {
  add_player_options(table, request.players);
  add_spec_options(table, request.players.own);
  table.seed(request.seed);
}

Listing options_of(const std::string& verb) {
  if (verb == "datagen") return listing(add_datagen_options);
  if (verb == "records") return listing(add_records_options);
  if (verb == "train") return listing(add_train_options);
  if (verb == "grade") return listing(add_grade_options);
  if (verb == "arena") return listing(add_arena_options);
  if (verb == "review") return listing(add_review_options);
  if (verb == "export") return listing(add_export_options);
  if (verb == "player") return listing(add_load_options);
  fail("{} is not a verb of this library.", in_quotes(verb));
}

void read_options(const Options& options, const Listener& listener,
                  const std::function<void(OptionTable&)>& add) {
  OptionTable table;
  table.notes = listener.notes;
  add(table);
  OptionValues values;
  for (const auto& [name, text] : options) {
    const auto row = std::ranges::find(table.rows(), name, &Option::name);
    if (row != table.rows().end() && row->repeats) {
      for (const std::string_view item : split(text, "\n")) values.emplace_back(name, item);
    } else {
      values.emplace_back(name, replace_all(text, "\n", ","));  // Python's lists come as lines.
    }
  }
  table.apply(values);
}

}  // namespace noughts::v1
