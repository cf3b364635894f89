#include "play/page/roster.hpp"

#include <algorithm>

#include "export/player_export.hpp"
#include "grade/review.hpp"
#include "infer/model_players.hpp"
#include "play/page/methods.hpp"
#include "play/play_options.hpp"
#include "search/skill.hpp"
#include "support/module.hpp"

namespace noughts {
namespace {

constexpr std::size_t kMostTrained = 64;

std::string id_of_skill(int skill) { return fmt::format("skill-{}", skill); }

enum class Holds { kCode, kTable, kNetwork };

std::vector<std::string> formats_of(Holds holds, const Rules& rules) {
  std::vector<std::string> formats;
  if (holds != Holds::kCode) formats.emplace_back("json");
  if (holds == Holds::kNetwork) {
    formats.insert(formats.end(), {"h", "js", "html"});
    if (has_module("export_onnx")) formats.emplace_back("onnx");
    if (has_module("model_torch")) formats.emplace_back("pt");
  }
  if (rules.is_small()) formats.emplace_back("csv");
  return formats;
}

Seat::Card card_of(Player& player, std::string id, std::string label, std::string group) {
  auto* const table = dynamic_cast<TablePlayer*>(&player);
  Holds holds = table != nullptr ? Holds::kTable : Holds::kCode;
  if (player.network() != nullptr || player.value_network() != nullptr) holds = Holds::kNetwork;
  return {std::move(id), std::move(label), std::move(group), formats_of(holds, player.rules()),
          table != nullptr && table->table().method() == TableMethod::kTd};
}

/// The players that every page has, each with the name that loads it. The skills are those of
/// `base`.
std::vector<std::pair<std::string, Seat::Card>> standard_players(const Rules& rules,
                                                                 const std::string& base) {
  std::vector<std::pair<std::string, Seat::Card>> all;
  const bool bundled = bundled_path(rules).has_value();
  const auto formats = formats_of(bundled ? Holds::kNetwork : Holds::kCode, rules);
  for (int skill = 0; skill <= kHighestSkill; skill += 10) {
    all.emplace_back(fmt::format("{}@skill={}", base, skill),
                     Seat::Card{id_of_skill(skill), "Skill " + skill_label(skill), "skill", formats,
                                false, bundled});
  }
  if (bundled && rules.is_small()) {
    all.emplace_back("bundled",
                     Seat::Card{"bundled", "The perfect network", "bundled", formats, false, true});
  }
  for (const char* name : {"random", "heuristic", "minimax:2", "minimax:4", "minimax"})
    all.emplace_back(name, Seat::Card{name, name, "classic", formats_of(Holds::kCode, rules)});
  return all;
}

}  // namespace

Json Seat::json() const {
  return {{"id", card_.id},
          {"label", card_.label},
          {"learns", card_.learns},
          {"formats", card_.formats},
          {"group", card_.group}};
}

std::string Seat::download(const std::string& format) {
  if (std::ranges::count(card_.formats, format) == 0)
    fail("{} cannot be saved as {}.", card_.label, in_quotes(format));
  return with_player([&](Player& player) {
    const ExportFormat kind = kExportFormatNames.parse(format);
    if (!card_.bundled || kind == ExportFormat::kCsv) return export_bytes(player, kind);
    return export_bytes(*load_player("bundled", {player.rules()}), kind, {.bundled = true});
  });
}

Roster::Roster(const PlayerOptions& options, std::unique_ptr<Player> given, std::uint64_t seed) {
  const Rules& rules = options.rules.value();
  const bool is_file = rules.file() != nullptr;
  // In a rules file, a network from the command line plays the skills.
  const bool has_own = is_file && given && !is_bundled(PlayerSpec::base_of(given->name()));
  const ValueNetwork* const network = has_own ? given->value_network() : nullptr;
  const auto model = std::make_shared<const ModelFile>(
      ModelFile{.value_network = network != nullptr ? std::optional(*network) : std::nullopt});
  const std::string base = network != nullptr    ? PlayerSpec::base_of(given->name())
                           : bundled_path(rules) ? "bundled"
                           : is_file             ? "mcts"
                                                 : "heuristic";
  usual_ = rules == Rules() ? "bundled" : id_of_skill(kUsualLevel * kSkillPerLevel);
  if (given) usual_ = "given";
  // A skill or a level of the command line is the same player as that of the menu.
  if (given && given->skill() && *given->skill() % 10 == 0 &&
      PlayerSpec::base_of(given->name()) == base &&
      PlayerSpec::parse(given->name()).options.size() == 1) {
    usual_ = id_of_skill(*given->skill());
    given = nullptr;
  }
  make_reviewer_ = [base, options, model] {
    PlayerSource source{PlayerSpec::parse(base), *model, options.rules.value(), options};
    if (is_bundled(base)) source.file = load_model_file(bundled_path(source.rules).value());
    return reviewer_from(std::move(source));
  };
  for (auto& [name, card] : standard_players(rules, base)) {
    if (network != nullptr) {
      card.formats = formats_of(Holds::kNetwork, rules);
      card.bundled = false;
    }
    if (given && given->name() == name) {
      card.id = "given";
      fixed_.push_back(std::make_shared<Seat>(card, std::exchange(given, nullptr)));
      continue;
    }
    // On large boards these have no downloads, and the skills stand in for them.
    if (card.group == "classic" && !rules.is_small()) continue;
    fixed_.push_back(std::make_shared<Seat>(card, [player = name, options, model] {
      if (!model->value_network) return load_player(player, options);
      return make_player(PlayerSpec::parse(player), *model, options.rules.value(), options);
    }));
  }
  if (given) {
    const Seat::Card card = card_of(*given, "given", printable(given->name()), "given");
    fixed_.push_back(std::make_shared<Seat>(card, std::move(given)));
  }
  if (rules != Rules()) return;
  for (const auto& [id, label] : {std::pair("q", "Q table"), std::pair("td", "TD table")}) {
    const std::string method = id;
    fixed_.push_back(std::make_shared<Seat>(
        Seat::Card{id, label, "classic", formats_of(Holds::kTable, rules), method == "td"},
        [method, seed] { return ready_table(method, seed); }));
  }
}

std::shared_ptr<Seat> Roster::add_trained(std::unique_ptr<Player> player,
                                          const std::optional<std::string>& id) {
  const std::lock_guard lock(mutex_);
  if (trained_.size() == kMostTrained) trained_.pop_front();
  const Seat::Card card =
      card_of(*player, id.value_or(fmt::format("trained-{:x}", draw_seed() << 32 | draw_seed())),
              fmt::format("{} #{}", player->name(), ++trained_so_far_), "trained");
  return trained_.emplace_back(std::make_shared<Seat>(card, std::move(player)));
}

std::shared_ptr<Seat> Roster::find(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  for (const auto& seat : fixed_) {
    if (seat->card().id == id) return seat;
  }
  for (const auto& seat : trained_) {
    if (seat->card().id == id) return seat;
  }
  throw MissingPlayer(
      fmt::format("there is no player {}. Reload the page and choose another.", in_quotes(id)));
}

Json Roster::json() const {
  Json list = Json::array();
  for (const auto& seat : fixed_) list.push_back(seat->json());
  return list;
}

}  // namespace noughts
