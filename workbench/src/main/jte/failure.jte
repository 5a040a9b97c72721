@import java.util.Locale
@import queens.checker.TestResult
@import queens.problem.ProblemInput
@import queens.support.Message
@import queens.support.text.Excerpt
@param ProgramView program
@param ProblemInput input
@param TestResult result
!{Locale locale = program.locale(); String text = input.text();}
<div class="failure">
  @if(!text.isEmpty())
    @template.board(input, locale)
    <div class="input"><p class="label">${Message.of("page.input").in(locale)}</p><pre>${Excerpt.withNoteIn(locale, text.stripTrailing())}</pre></div>
  @endif
  <div class="${Math.max(result.expected().start().length(), result.actual().start().length()) > 24 ? "versus long" : "versus"}">
    @if(result.dialogue().isEmpty())
      <div><p class="label">${program.answerLabel().in(locale)}</p><p class="value">${result.expected().start()}</p></div>
      <div><p class="label">${Message.of("page.printed").in(locale)}</p><p class="value wrong">${result.actual().tokens() == 0 ? Message.of("page.no-output").in(locale) : result.actual().start()}</p></div>
    @endif
    @if(result.actual().start().endsWith("..."))
      <p class="muted">${Message.of("page.output-cut", result.actual().tokens(), result.actual().lastToken()).in(locale)}</p>
    @endif
    @if(result.furtherReason().isPresent())
      <p>${result.furtherReason().get().in(locale)}</p>
    @endif
  </div>
</div>
@if(!result.dialogue().orElse("").isEmpty())
  <h3>${Message.of("page.dialogue").in(locale)}</h3>
  <pre>${Excerpt.withNoteIn(locale, result.dialogue().get())}</pre>
@endif
@if(!result.errors().isBlank())
  <h3>${Message.of("page.stderr").in(locale)}</h3>
  <pre>${Excerpt.withNoteIn(locale, result.errors())}</pre>
@endif
