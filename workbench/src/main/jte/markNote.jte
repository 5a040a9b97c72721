@import java.math.BigDecimal
@import java.util.Locale
@import java.util.Optional
@import queens.support.Message
@import queens.support.message.Messages
@param Optional<BigDecimal> mark
@param Message markNote
@param Locale locale
@if(!Messages.isNone(markNote))
  <p class="notice">@if(mark.isPresent())<strong>${Message.of("page.mark", mark.get().toPlainString()).in(locale)}</strong> @endif${markNote.in(locale)}</p>
@endif
