#include "json.h"

namespace carillon {

Result<> refuseUnknownKeys(const QJsonObject &object, const QStringList &known)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (const QString key = entry.key(); !known.contains(key))
            return Error{ErrorCode::Invalid, key, unknownChoice(Problem::tr("key"), key, known)};
    }
    return {};
}

} // namespace carillon
