#include "dialect.h"

namespace carillon {

std::vector<Ability> abilitiesLacking(Dialect dialect, std::optional<Runtime> runtime)
{
    using enum Ability;
    if (dialect == Dialect::Carillon)
        return {Groovy};
    if (runtime && runtime != Runtime::Java)
        return {Scripts, KillOneRun, Variables, SafeResend};
    return {KillOneRun, Variables, SafeResend};
}

bool hasScheme(const QString &address)
{
    return address.contains(u"://");
}

QString withScheme(const QString &address)
{
    return hasScheme(address) ? address : "http://" + address;
}

} // namespace carillon
