#include "game/file/loader.hpp"

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cstdlib>
#include <map>
#include <mutex>

#include "game/file/check.hpp"
#include "game/file/random_positions.hpp"
#include "support/escaping.hpp"
#include "support/gzip.hpp"
#include "support/input_file.hpp"
#include "support/json.hpp"
#include "support/output_file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

namespace fs = std::filesystem;

/// An entry of the cache is a folder with these two files. The second has the whole key, since the
/// folder's name is only a hash of it.
constexpr const char* kLibraryFile = "rules.so";
constexpr const char* kFactsFile = "facts.json";

/// Whoever else can write there could have us run anything.
bool is_ours_alone(const fs::path& path) {
  struct stat status {};
  return ::lstat(path.c_str(), &status) == 0 && status.st_uid == ::geteuid() &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

/// Nothing if the user has no such folder that is theirs alone. Then nothing is kept.
std::optional<fs::path> cache_folder() {
  const auto folder_in = [](const char* variable) {
    const char* const value = std::getenv(variable);
    return fs::path(value != nullptr && *value == '/' ? value : "");
  };
  fs::path base = folder_in("XDG_CACHE_HOME");
  if (base.empty() && folder_in("HOME").empty()) return std::nullopt;
  if (base.empty()) base = folder_in("HOME") / ".cache";
  std::error_code error;
  fs::create_directories(base, error);
  ::mkdir((base / "noughts").c_str(), S_IRWXU);
  fs::path folder = fs::canonical(base / "noughts", error);
  if (error || !is_ours_alone(folder) || ::access(folder.c_str(), W_OK) != 0) return std::nullopt;
  return folder;
}

/// The library stays loaded.
RulesDefinition open_library(const fs::path& folder) {
  void* const library = ::dlopen((folder / kLibraryFile).c_str(), RTLD_NOW | RTLD_LOCAL);
  const void* const rules =
      library != nullptr ? ::dlsym(library, "noughts_compiled_rules") : nullptr;
  if (rules == nullptr) fail("cannot load the compiled rules: {}.", printable(::dlerror()));
  return RulesDefinition(*static_cast<const noughts_rules*>(rules));
}

std::string checksum_of_library(const fs::path& folder) {
  return crc32_text(read_whole_file(folder / kLibraryFile));
}

struct CheckedRules {
  RulesDefinition definition;
  RulesFacts facts;
};

/// Nothing if the entry is missing, damaged or another file's.
std::optional<CheckedRules> read_entry(const fs::path& entry, const std::string& key) {
  if (!is_ours_alone(entry)) return std::nullopt;
  try {
    const Json facts = parse_json(read_whole_file(entry / kFactsFile));
    if (json_text(member(facts, "key")) != json_text(key) ||
        text_member(facts, "library_crc32") != checksum_of_library(entry))
      return std::nullopt;
    return CheckedRules{
        open_library(entry),
        {bool_member(facts, "has_steps"), bool_member(facts, "either_side_can_start"),
         int_member(facts, "mean_length", 1, kLongestGame)}};
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// The workshop's folder becomes the entry, all at once. If another run was quicker, its entry
/// stays.
void keep_as_entry(const Workshop& workshop, const fs::path& entry, const std::string& key,
                   const RulesFacts& facts) {
  const fs::path& folder = workshop.folder();
  for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
    if (file.filename() != kLibraryFile) fs::remove(file);
  }
  write_file(folder / kFactsFile,
             json_line({{"key", key},
                        {"library_crc32", checksum_of_library(folder)},
                        {"has_steps", facts.has_steps},
                        {"either_side_can_start", facts.either_side_can_start},
                        {"mean_length", facts.mean_length}}),
             ".json");
  for (const char* file : {kLibraryFile, kFactsFile})
    fs::permissions(folder / file, fs::perms::owner_all);
  std::error_code ignored;
  if (!read_entry(entry, key)) fs::remove_all(entry, ignored);
  fs::rename(folder, entry, ignored);
}

CheckedRules compile_or_recall(const std::string& name, const std::string& source) {
  const Compiler compiler;
  const std::string key = "noughts " NOUGHTS_VERSION "\n" + compiler.identity() +
                          crc32_text(Workshop::recipe()) + '\n' + source;
  const std::optional<fs::path> cache = cache_folder();
  const fs::path entry = cache.value_or("") / fmt::format("{:016x}", std::hash<std::string>()(key));
  if (const auto kept = cache ? read_entry(entry, key) : std::nullopt) return *kept;

  const Workshop workshop(cache ? *cache : fs::temp_directory_path(), compiler, name, source);
  workshop.compile_library();
  const RulesDefinition definition =
      at_place(name, [&] { return open_library(workshop.folder()); });
  RulesFacts facts = check_rules(workshop, definition);
  facts.mean_length = mean_length_of({name, definition, facts});
  if (cache) keep_as_entry(workshop, entry, key, facts);
  return {definition, facts};
}

/// By their text. Each is loaded once, so that two games of it have the same rules.
struct LoadedFiles {
  std::mutex mutex;
  std::map<std::string, RulesFile> files;
};

LoadedFiles& loaded_files() {
  static LoadedFiles loaded;
  return loaded;
}

}  // namespace

RulesFile load_rules_file(const std::string& path) {
  const std::string source =
      decode_text(read_whole_file(path, limits::kRulesFileBytes, "a rules file"));
  auto& [mutex, files] = loaded_files();
  const std::lock_guard lock(mutex);
  const auto known = files.find(source);
  if (known != files.end() && known->second.path() == path) return known->second;
  CheckedRules checked = known != files.end()
                             ? CheckedRules{known->second.definition(), known->second.facts()}
                             : compile_or_recall(printable(path), source);
  checked.definition.source = source;
  return files.insert_or_assign(source, RulesFile(path, checked.definition, checked.facts))
      .first->second;
}

std::string checksum_of_source(const RulesFile& rules) {
  const std::string& source = rules.definition().source;
  return fmt::format("{}-{}", crc32_text(source), source.size());
}

std::optional<RulesFile> loaded_rules_file(const std::string& checksum) {
  auto& [mutex, files] = loaded_files();
  const std::lock_guard lock(mutex);
  for (const auto& [source, rules] : files) {
    if (checksum_of_source(rules) == checksum) return rules;
  }
  return std::nullopt;
}

}  // namespace noughts
