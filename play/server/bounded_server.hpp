#pragma once

#include <httplib.h>

namespace noughts {

#ifndef NOUGHTS_OLD_HTTPLIB
using BoundedServer = httplib::Server;
#else
/// Debian 12's cpp-httplib keeps any number of headers. This server stops reading them at a limit,
/// and answers one request on each connection.
class BoundedServer final : public httplib::Server {
  static constexpr ssize_t kMostHeaderBytes = 64 << 10;

  class BoundedStream final : public httplib::Stream {
   public:
    explicit BoundedStream(httplib::Stream& stream) : stream_(stream) {}
    void end_headers() { in_headers_ = false; }

    ssize_t read(char* bytes, std::size_t size) override {
      if (in_headers_ && count_ >= kMostHeaderBytes) return -1;
      const ssize_t count = stream_.read(bytes, size);
      count_ += count;
      return count;
    }
    ssize_t write(const char* bytes, std::size_t size) override {
      return stream_.write(bytes, size);
    }
    [[nodiscard]] bool is_readable() const override { return stream_.is_readable(); }
    [[nodiscard]] bool is_writable() const override { return stream_.is_writable(); }
    [[nodiscard]] socket_t socket() const override { return stream_.socket(); }
    void get_remote_ip_and_port(std::string& ip, int& port) const override {
      stream_.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string& ip, int& port) const override {
      stream_.get_local_ip_and_port(ip, port);
    }

   private:
    httplib::Stream& stream_;
    ssize_t count_ = 0;
    bool in_headers_ = true;
  };

  bool process_and_close_socket(socket_t socket) override {
    const bool answered = httplib::detail::process_client_socket(
        socket, read_timeout_sec_, read_timeout_usec_, write_timeout_sec_, write_timeout_usec_,
        [this](httplib::Stream& stream) {
          BoundedStream bounded(stream);
          bool closed = false;
          return process_request(bounded, true, closed,
                                 [&](httplib::Request& /*request*/) { bounded.end_headers(); });
        });
    ::shutdown(socket, SHUT_RDWR);
    ::close(socket);
    return answered;
  }
};
#endif

}  // namespace noughts
