#pragma once

#include "enumnames.h"

#include <vector>

namespace carillon {

// What an executor speaks, and what follows from that. The database holds the numbers: add values at the end only.

/// Each goes by the first version that speaks it. No version travels on the wire, so 2.2 to 3.4 cannot be told apart.
enum class Dialect { Hessian, Json, Json35, Carillon };
template<>
inline constexpr auto enumNames<Dialect> =
    std::to_array<const char *>({"xxl-job-2.1", "xxl-job-2.2", "xxl-job-3.5", "carillon"});

/// What a stock executor is written in, as far as its HTTP client gives that away.
enum class Runtime { Java, Go, Python, Node };
template<>
inline constexpr auto enumNames<Runtime> = std::to_array<const char *>({"java", "go", "python", "node"});

enum class Ability { KillOneRun, Variables, SafeResend, Scripts, Groovy };
template<>
inline constexpr auto enumNames<Ability> =
    std::to_array<const char *>({"kill-one-run", "variables", "safe-resend", "scripts", "groovy"});

std::vector<Ability> abilitiesLacking(Dialect dialect, std::optional<Runtime> runtime);

/// XXL-JOB 2.1 writes addresses as HOST:PORT, and later versions as URLs.
bool hasScheme(const QString &address);
QString withScheme(const QString &address);

} // namespace carillon
