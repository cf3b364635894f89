#include "grade/game_spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "support/descriptor.hpp"
#include "support/error.hpp"

namespace noughts {
namespace {

void require_spooled(bool done) {
  if (done) return;
  fail("cannot keep the games in a temporary file: {}. Set TMPDIR to a folder that has room.",
       last_system_error());
}

std::FILE* open_nameless_file() {
  std::error_code no_folder;
  std::string path = std::filesystem::temp_directory_path(no_folder) / "noughts-XXXXXX";
  const int number = ::mkostemp(path.data(), O_CLOEXEC);
  require_spooled(number >= 0);
  ::unlink(path.c_str());
  return ::fdopen(number, "w+b");
}

}  // namespace

GameSpool::GameSpool() : file_(open_nameless_file(), std::fclose) {
  require_spooled(file_ != nullptr);
}

void GameSpool::add(const GameRecord& game) {
  const std::array<std::uint16_t, 2> head{static_cast<std::uint16_t>(game.length()),
                                          static_cast<std::uint16_t>(game.outcome)};
  require_spooled(std::fwrite(&head, sizeof head, 1, file_.get()) == 1 &&
                  std::fwrite(game.played.data(), sizeof(Move), head[0], file_.get()) == head[0]);
  ++size_;
}

void GameSpool::read(const std::function<void(std::uint64_t, const GameRecord&)>& visit) {
  require_spooled(std::fseek(file_.get(), 0, SEEK_SET) == 0);
  for (std::uint64_t number = 0; number < size_; ++number) {
    std::array<std::uint16_t, 2> head{};
    require_spooled(std::fread(&head, sizeof head, 1, file_.get()) == 1);
    GameRecord game{std::vector<Move>(head[0]), static_cast<Outcome>(head[1])};
    require_spooled(std::fread(game.played.data(), sizeof(Move), head[0], file_.get()) == head[0]);
    visit(number, game);
  }
}

}  // namespace noughts
