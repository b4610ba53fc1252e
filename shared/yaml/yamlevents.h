#pragma once

#include "result.h"

#include <memory>

namespace carillon {

struct YamlEvent
{
    enum class Kind { Document, Scalar, Null, Alias, Sequence, Mapping, End, StreamEnd };

    Kind kind = Kind::StreamEnd;
    int line = 0;
    QString text; ///< A scalar's value, or the name that an alias refers to.
    QString anchor;
};

/// libyaml's event stream, in our types. It reads UTF-8 and UTF-16, with any line ends.
/// An error's subject is a line number.
class YamlEvents
{
public:
    explicit YamlEvents(const QByteArray &bytes);
    ~YamlEvents();

    Result<YamlEvent> next();

private:
    struct Parser;
    Error failure() const;

    QByteArray m_bytes;
    std::unique_ptr<Parser> m_parser;
};

} // namespace carillon
