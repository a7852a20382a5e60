// What a page on another site may do. Each of the `allowed` origins is in the form that `clean_origin` gives.

#pragma once

#include <span>
#include <string>
#include <string_view>

#include "server/net/http.hpp"

namespace snake {

/// Throws Refusal, and logs it, if the request comes from a page on another site that is not among those `allowed`.
void check_origin(const HttpRequest& request, std::span<const std::string> allowed);

/// Whether a browser is asking if its page may send a request (CORS).
bool is_preflight(const HttpRequest& request);
HttpResponse preflight_response(const std::string& allowed_methods);

/// Adds the header that lets an allowed page read the response to its request.
void add_cors_headers(const HttpRequest& request, std::span<const std::string> allowed, HttpHeaders& headers);

/// The Content-Security-Policy of a response that only pages of the `allowed` origins may show in a frame.
/// For a page that opens WebSockets, `socket_host` is the request's `Host`, because older WebKit does not count `ws:`
/// under `'self'`.
std::string content_security_policy(std::span<const std::string> allowed, std::string_view socket_host = {});

}  // namespace snake
