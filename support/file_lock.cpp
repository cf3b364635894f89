#include "support/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "support/cleanup.hpp"
#include "support/error.hpp"
#include "support/escaping.hpp"
#include "support/links.hpp"

namespace noughts {

FileLock::FileLock(const std::string& path) : target_(follow_links(path)) {
  std::filesystem::path name = target_;
  name_ = name.replace_filename(fmt::format(".{}.noughts-lock", name.filename().string()));
  do {  // The last holder removes the file, perhaps just after we have opened it.
    file_ = Descriptor(::open(name_.c_str(), O_CREAT | O_RDWR | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file_.is_open() && ::flock(file_.number(), LOCK_EX | LOCK_NB) == 0) continue;
    if (errno == EWOULDBLOCK) {
      fail("{} is in use by another run. Wait for that to end, or name another file.",
           printable(path));
    }
    const std::string cause = last_system_error();
    fail("cannot lock {}: {}. Name a file in another folder.", printable(path), cause);
  } while (!still_has_its_name());
  remove_on_signal(name_.c_str());
}

FileLock::~FileLock() {
  keep_on_signal(name_.c_str());
  if (still_has_its_name()) ::unlink(name_.c_str());
}

bool FileLock::still_has_its_name() const {
  struct stat held {};
  struct stat named {};
  return ::fstat(file_.number(), &held) == 0 && ::stat(name_.c_str(), &named) == 0 &&
         held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

}  // namespace noughts
