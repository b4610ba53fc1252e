#include "yamlwriter.h"

#include <QRegularExpression>

#include <rapidjson/reader.h>
#include <yaml.h>

namespace carillon {

namespace {

yaml_scalar_style_t styleOf(const QString &text)
{
    // YAML 1.1 counts these as line ends, which only an escape carries unchanged.
    static const QRegularExpression oddLineEnd(R"([\r\x{85}\x{2028}\x{2029}])");
    // What some reader would take for a number, a date, a truth value or nothing.
    static const QRegularExpression notText(
        R"(\A([-+.\d][-+.\d\s:_exoTZ]*|0x.*|~|null|y|n|yes|no|on|off|true|false|<<|=|[-+]?\.(inf|nan)|)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (text.contains(oddLineEnd) || text.contains(notText))
        return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    return text.contains(u'\n') ? YAML_LITERAL_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
}

/// Passes RapidJSON's events, which keep the order of keys, on to libyaml.
class Emitter
{
public:
    explicit Emitter(QByteArray &out)
    {
        const auto write = [](void *target, unsigned char *bytes, size_t size) {
            static_cast<QByteArray *>(target)->append(reinterpret_cast<const char *>(bytes), qsizetype(size));
            return 1;
        };
        yaml_emitter_initialize(&m_emitter);
        yaml_emitter_set_output(&m_emitter, write, &out);
        yaml_emitter_set_unicode(&m_emitter, 1);
        yaml_emitter_set_width(&m_emitter, -1);
        send(yaml_stream_start_event_initialize, YAML_UTF8_ENCODING);
        send(yaml_document_start_event_initialize, nullptr, nullptr, nullptr, 1);
    }

    ~Emitter()
    {
        send(yaml_document_end_event_initialize, 1);
        yaml_emitter_delete(&m_emitter);
    }

    Q_DISABLE_COPY_MOVE(Emitter)

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
    bool Null() { return scalar("null", YAML_PLAIN_SCALAR_STYLE); }
    bool Bool(bool value) { return scalar(value ? "true" : "false", YAML_PLAIN_SCALAR_STYLE); }
    bool RawNumber(const char *text, size_t size, bool) { return scalar({text, size}, YAML_PLAIN_SCALAR_STYLE); }
    bool String(const char *text, size_t size, bool)
    {
        return scalar({text, size}, styleOf(QString::fromUtf8(text, qsizetype(size))));
    }
    bool Key(const char *text, size_t size, bool copy) { return String(text, size, copy); }
    bool StartObject()
    {
        return send(yaml_mapping_start_event_initialize, nullptr, nullptr, 1, YAML_BLOCK_MAPPING_STYLE);
    }
    bool EndObject(size_t) { return send(yaml_mapping_end_event_initialize); }
    bool StartArray()
    {
        return send(yaml_sequence_start_event_initialize, nullptr, nullptr, 1, YAML_BLOCK_SEQUENCE_STYLE);
    }
    bool EndArray(size_t) { return send(yaml_sequence_end_event_initialize); }

    // Numbers come as text, so these are never called.
    static bool Int(int) { return false; }
    static bool Uint(unsigned) { return false; }
    static bool Int64(qint64) { return false; }
    static bool Uint64(quint64) { return false; }
    static bool Double(double) { return false; }
    // NOLINTEND(readability-identifier-naming)

private:
    template<class Initialize, class... Arguments>
    bool send(Initialize initialize, Arguments... arguments)
    {
        yaml_event_t event;
        return initialize(&event, arguments...) && yaml_emitter_emit(&m_emitter, &event);
    }

    bool scalar(std::string_view text, yaml_scalar_style_t style)
    {
        return send(yaml_scalar_event_initialize, nullptr, nullptr, reinterpret_cast<const yaml_char_t *>(text.data()),
                    int(text.size()), 1, 1, style);
    }

    yaml_emitter_t m_emitter{};
};

} // namespace

QByteArray yamlOfJson(const QByteArray &json)
{
    QByteArray yaml;
    if (!json.isEmpty()) {
        Emitter emitter(yaml);
        rapidjson::StringStream text(json.constData());
        const bool isJson = !rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(text, emitter).IsError();
        Q_ASSERT(isJson);
    }
    return yaml;
}

} // namespace carillon
