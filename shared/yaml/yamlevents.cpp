#include "yamlevents.h"

#include <QScopeGuard>

#include <yaml.h>

namespace carillon {

namespace {

QString textOf(const yaml_char_t *text, qsizetype size = -1)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(text), size);
}

YamlEvent scalarFrom(const yaml_event_t &event, int line)
{
    const auto &scalar = event.data.scalar;
    const QString text = textOf(scalar.value, qsizetype(scalar.length));
    const bool isNull = scalar.style == YAML_PLAIN_SCALAR_STYLE && (text.isEmpty() || text == "~" || text == "null");
    return {isNull ? YamlEvent::Kind::Null : YamlEvent::Kind::Scalar, line, text, textOf(scalar.anchor)};
}

} // namespace

struct YamlEvents::Parser : yaml_parser_t
{};

YamlEvents::YamlEvents(const QByteArray &bytes) : m_bytes(bytes), m_parser(std::make_unique<Parser>())
{
    yaml_parser_initialize(m_parser.get());
    yaml_parser_set_input_string(m_parser.get(), reinterpret_cast<const yaml_char_t *>(m_bytes.constData()),
                                 m_bytes.size());
}

YamlEvents::~YamlEvents()
{
    yaml_parser_delete(m_parser.get());
}

Result<YamlEvent> YamlEvents::next()
{
    using Kind = YamlEvent::Kind;
    for (;;) {
        yaml_event_t event;
        if (!yaml_parser_parse(m_parser.get(), &event))
            return failure();
        const auto release = qScopeGuard([&] { yaml_event_delete(&event); });
        const int line = int(event.start_mark.line) + 1;
        // A shell's "! grep x" would otherwise lose its first word, and mean the opposite.
        if (const QString tag = event.type == YAML_SCALAR_EVENT ? textOf(event.data.scalar.tag) : QString();
            tag.startsWith(u'!'))
            return Error{ErrorCode::Invalid, QString::number(line), "put quotes around a value that starts with !"};
        switch (event.type) {
        case YAML_STREAM_START_EVENT:
        case YAML_DOCUMENT_END_EVENT:
            continue;
        case YAML_DOCUMENT_START_EVENT:
            return YamlEvent{Kind::Document, line};
        case YAML_SCALAR_EVENT:
            return scalarFrom(event, line);
        case YAML_ALIAS_EVENT:
            return YamlEvent{Kind::Alias, line, textOf(event.data.alias.anchor)};
        case YAML_SEQUENCE_START_EVENT:
            return YamlEvent{Kind::Sequence, line, {}, textOf(event.data.sequence_start.anchor)};
        case YAML_MAPPING_START_EVENT:
            return YamlEvent{Kind::Mapping, line, {}, textOf(event.data.mapping_start.anchor)};
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return YamlEvent{Kind::End, line};
        default:
            return YamlEvent{Kind::StreamEnd, line};
        }
    }
}

Error YamlEvents::failure() const
{
    const QString problem = QString::fromUtf8(m_parser->problem);
    if (m_parser->error == YAML_READER_ERROR) {
        const qsizetype line = m_bytes.left(qsizetype(m_parser->problem_offset)).count('\n') + 1;
        return {ErrorCode::Invalid, QString::number(line), problem + "; save the file as UTF-8 text"};
    }

    QString detail = problem;
    if (m_parser->context)
        detail +=
            u" (%1 from line %2)"_s.arg(QString::fromUtf8(m_parser->context)).arg(m_parser->context_mark.line + 1);
    if (problem.contains("cannot start any token"_L1) || problem.contains("tab "_L1))
        detail += "; indent with spaces, not tabs, and put quotes around a value that starts with @, % or `";
    if (detail.contains("alias"_L1))
        detail += "; put quotes around a value that starts with *";
    return {ErrorCode::Invalid, QString::number(m_parser->problem_mark.line + 1), detail};
}

} // namespace carillon
