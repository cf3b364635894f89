#pragma once

#include <string>

#include "support/descriptor.hpp"

namespace noughts {

/// The sole right to a file, among all who ask for it this way. It ends with the process at the
/// latest. The lock is on a hidden file beside it, so the file itself may be replaced meanwhile.
class FileLock {
 public:
  /// Throws Error if another has the lock. The file need not exist.
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// The locked file, with links followed.
  [[nodiscard]] const std::string& target() const { return target_; }

 private:
  [[nodiscard]] bool still_has_its_name() const;

  std::string target_;
  std::string name_;
  Descriptor file_;
};

}  // namespace noughts
