#include "jsonwriter.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace carillon {

struct JsonWriter::Output
{
    rapidjson::StringBuffer buffer{nullptr, 512};
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonWriter::JsonWriter() : m_output(std::make_unique<Output>()) {}

JsonWriter::~JsonWriter() = default;

void JsonWriter::beginObject()
{
    m_output->writer.StartObject();
}

void JsonWriter::endObject()
{
    m_output->writer.EndObject();
}

void JsonWriter::beginArray()
{
    m_output->writer.StartArray();
}

void JsonWriter::endArray()
{
    m_output->writer.EndArray();
}

void JsonWriter::key(QByteArrayView name)
{
    m_output->writer.Key(name.isNull() ? "" : name.data(), rapidjson::SizeType(name.size()));
}

void JsonWriter::null()
{
    m_output->writer.Null();
}

void JsonWriter::boolean(bool value)
{
    m_output->writer.Bool(value);
}

void JsonWriter::integer(qint64 value)
{
    m_output->writer.Int64(value);
}

void JsonWriter::string(const QString &value)
{
    const QByteArray utf8 = value.toUtf8();
    m_output->writer.String(utf8.constData(), rapidjson::SizeType(utf8.size()));
}

void JsonWriter::raw(const QByteArray &json)
{
    m_output->writer.RawValue(json.constData(), json.size(), rapidjson::kObjectType);
}

QByteArray JsonWriter::text() const
{
    return {m_output->buffer.GetString(), qsizetype(m_output->buffer.GetSize())};
}

} // namespace carillon
