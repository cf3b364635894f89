#include "play/server/web_server.hpp"

#include <map>

#include "play/page/web_api.hpp"
#include "play/server/bounded_server.hpp"
#include "play/server/jobs.hpp"
#include "support/descriptor.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
/// Room for the moves of the longest game.
constexpr std::size_t kLargestBody = 16 << 10;
/// For the routes that take a file. Written as JSON, 8 MB of text may be twice that.
constexpr std::size_t kLargestUpload = 17 << 20;
constexpr std::size_t kWorkers = 32;  // A browser keeps up to six connections a tab.
constexpr double kSecondsAlone = 60;

using Files = std::map<std::string, std::string_view>;
const Files kPageFiles{
#include "play/page_files.inc"
};
/// The board comes from among these.
const Files kExportedPageFiles{
#include "export/web_files.inc"
};

void answer(httplib::Response& response, int status, const Json& body) {
  response.status = status;
  response.set_content(json_line(body), "application/json");
}

/// A page elsewhere can make a browser send us requests: from its own origin, or under a name of
/// its own that it has pointed at the loopback address.
bool comes_from_our_page(const httplib::Request& request, int port) {
  const std::string host = lower_case(request.get_header_value("Host"));
  const auto names_us = [&](const std::string& name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  return (names_us(kLoopback) || names_us("localhost")) &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

/// The status and the cause for a request that must not be read any further.
std::optional<std::pair<int, std::string>> objection_to(const httplib::Request& request, int port) {
  if (!comes_from_our_page(request, port))
    return {{403, "only the page on this computer may ask."}};
  // The library bounds only a plain body of a stated length.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      (request.method != "GET" && request.method != "HEAD" &&
       !request.has_header("Content-Length"))) {
    return {{411, "send a plain body with a Content-Length."}};
  }
  return std::nullopt;
}

template <typename Work>
httplib::Server::Handler explaining_errors(Work work) {
  return [work](const httplib::Request& request, httplib::Response& response) {
    try {
      work(request, response);
    } catch (const std::exception& error) {
      answer(response, dynamic_cast<const Error*>(&error) != nullptr ? 400 : 500,
             failure_json(error));
    }
  };
}

void add_files(httplib::Server& server, const std::string& folder, const Files& files) {
  const std::map<std::string, std::string> types{
      {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}};
  for (const auto& [name, text] : files) {
    if (!types.contains(file_extension(name))) continue;
    server.Get(name == "index.html" ? folder : folder + name,
               [body = std::string(text), type = types.at(file_extension(name))](
                   const httplib::Request& /*request*/, httplib::Response& response) {
                 response.set_content(body, type + "; charset=utf-8");
               });
  }
}

void add_routes(httplib::Server& server, WebApi& api, Jobs& jobs) {
  server.Get(
      "/api/(setup|download)",
      explaining_errors([&api](const httplib::Request& request, httplib::Response& response) {
        Json asked = Json::object();
        for (const auto& [key, value] : request.params) asked[key] = value;
        const std::string route = request.matches[1];
        response.set_content(api.answer(route, asked),
                             route == "setup" ? "application/json" : "application/octet-stream");
      }));
  server.Post("/api/(position|hints|reply|learn|review|paste|seat|train|open|job)",
              explaining_errors([&](const httplib::Request& request, httplib::Response& response) {
                const std::string route = request.matches[1];
                if (route != "open" && route != "seat" && request.body.size() > kLargestBody)
                  return answer(response, 413, {{"error", "the request is too long."}});
                const Json asked = parse_json(request.body);
                if (route != "train" && route != "open" && route != "review" && route != "job")
                  return response.set_content(api.answer(route, asked), "application/json");

                // Long work goes on in the background, and /api/job asks after it.
                const std::string job = text_member(asked, "job");
                if (route != "job") {
                  jobs.start(job, [&api, route, asked](const Watch& watch) {
                    return api.answer(route, asked, watch);
                  });
                }
                response.set_content(jobs.state_of(job, bool_member(asked, "stop", false)),
                                     "application/json");
              }));
}

int bind_to(httplib::Server& server, int port) {
  // The library's default, SO_REUSEPORT, would let two servers share a port without a word.
  const auto listener = std::make_shared<socket_t>();
  server.set_socket_options([listener](socket_t socket) {
    *listener = socket;
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
  });
  const int bound = port == 0 ? server.bind_to_any_port(kLoopback)
                              : (server.bind_to_port(kLoopback, port) ? port : -1);
  // The library lets only five connections wait, and a class of tabs makes more than that at once.
  if (bound >= 0 && ::listen(*listener, SOMAXCONN) == 0) return bound;
  fail("cannot listen on port {}: {}. Choose another with --port, or --port 0 for any free one.",
       port, errno == EACCES ? "it is reserved" : "it is in use");
}

}  // namespace

void serve_page(std::unique_ptr<Player> opponent, const PlayOptions& options, std::uint64_t seed,
                Console& console) {
  BoundedServer server;
  const int port = bind_to(server, options.port.value_or(kDefaultPort));
  WebApi api(std::move(opponent), options, seed);
  Jobs jobs(kSecondsAlone);

  server.new_task_queue = [] { return new httplib::ThreadPool(kWorkers); };
  server.set_payload_max_length(kLargestUpload);
  // One request a connection, so that the unread body of a refused one is never taken for another.
  server.set_keep_alive_max_count(1);
  server.set_default_headers({{"Content-Security-Policy",
                               "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler(
      [port](const httplib::Request& request, httplib::Response& response) {
        // Compressing a model takes seconds, and gains nothing on the way to the same computer.
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the library has no other switch.
        const_cast<httplib::Request&>(request).headers.erase("Accept-Encoding");
        const auto objection = objection_to(request, port);
        if (!objection) return httplib::Server::HandlerResponse::Unhandled;
        answer(response, objection->first, {{"error", objection->second}});
        return httplib::Server::HandlerResponse::Handled;
      });
  add_files(server, "/", kPageFiles);
  add_files(server, "/export/web/", kExportedPageFiles);
  add_routes(server, api, jobs);

  console.print(
      fmt::format("Open http://{}:{}/ in a browser. Ctrl-C stops the server.\n", kLoopback, port));
  console.out().flush();
  if (!server.listen_after_bind()) fail("the server stopped: {}.", last_system_error());
}

}  // namespace noughts
