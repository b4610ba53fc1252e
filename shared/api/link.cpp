#include "link.h"

#include <QRegularExpression>
#include <QUrl>

namespace carillon {

using namespace Qt::StringLiterals;

std::optional<Link> Link::parse(const QString &text)
{
    static const QRegularExpression path(R"(\A/(jobs|runs)/([1-9]\d{0,17})/?\z)");
    const QUrl url(text.trimmed());
    const QRegularExpressionMatch parts = path.match(url.path());
    if (url.scheme() != "carillon" || !parts.hasMatch())
        return std::nullopt;
    const qint64 id = parts.captured(2).toLongLong();
    return parts.captured(1) == "jobs" ? Link{url.authority(), JobId{id}} : Link{url.authority(), RunId{id}};
}

QString Link::text() const
{
    return u"carillon://%1/%2/%3"_s.arg(authority, std::holds_alternative<JobId>(target) ? u"jobs"_s : u"runs"_s,
                                        std::visit([](auto id) { return id.text(); }, target));
}

} // namespace carillon
