#include "spokenlanguage.h"

#include <QCoreApplication>

namespace carillon {

namespace {

thread_local const QTranslator *translatorOfThread = nullptr;

} // namespace

SpokenLanguage::SpokenLanguage(ChannelLanguage language)
{
    const bool isBuiltIn = m_translator.load(":/translations/carillon_" + nameOf(language));
    Q_ASSERT(isBuiltIn);
    translatorOfThread = &m_translator;
}

SpokenLanguage::~SpokenLanguage()
{
    translatorOfThread = nullptr;
}

ThreadTranslator::ThreadTranslator()
{
    QCoreApplication::installTranslator(this);
}

QString ThreadTranslator::translate(const char *context, const char *text, const char *comment, int count) const
{
    return translatorOfThread ? translatorOfThread->translate(context, text, comment, count) : QString();
}

} // namespace carillon
