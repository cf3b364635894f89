// A browser loads no rules file, so neither of these is ever called.

#include "export/source/compiling.hpp"

#include <cstdlib>

namespace noughts {

std::string compile_module(const RulesFile& /*rules*/) { std::abort(); }
void require_compiles(const RulesFile& /*rules*/, const std::string& /*code*/) { std::abort(); }

}  // namespace noughts
