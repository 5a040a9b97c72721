@import java.util.Locale
@import queens.checker.TestResult
@import queens.problem.ProblemInput
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.workbench.explain.FailureTexts
@param ProgramView program
@param ProblemInput input
@param TestResult result
!{Locale locale = program.locale(); FailureTexts texts = FailureTexts.of(result, input); String text = input.text();}
<div class="failure">
  @if(texts.input().isPresent())
    @template.board(input, locale)
    @template.window(Message.of("page.input"), texts.input().get(), "given", locale)
  @elseif(!text.isEmpty())
    @template.board(input, locale)
    <div class="input"><p class="label">${Message.of("page.input").in(locale)}</p><pre>${Excerpt.withNoteIn(locale, text.stripTrailing())}</pre></div>
  @endif
  <div class="${Math.max(texts.expected().length(), texts.printed().length()) > 24 ? "versus long" : "versus"}">
    @if(texts.windows().isPresent())
      !{var windows = texts.windows().get();}
      @if(windows.expected().isPresent())
        @template.window(program.answerLabel(), windows.expected().get(), "answer", locale)
      @endif
      @if(windows.printed().isPresent())
        @template.window(Message.of("page.printed"), windows.printed().get(), "output", locale)
      @endif
    @elseif(result.dialogue().isEmpty())
      <div><p class="label">${program.answerLabel().in(locale)}</p><p class="value">${texts.expected().isEmpty() ? Message.of("page.no-output").in(locale) : texts.expected()}</p></div>
      <div><p class="label">${Message.of("page.printed").in(locale)}</p><p class="value wrong">${texts.printed().isEmpty() ? Message.of("page.no-output").in(locale) : texts.printed()}</p></div>
      @if(texts.isCut())
        <p class="muted">${Message.of("page.output-cut", result.actual().tokens(), result.actual().lastToken()).in(locale)}</p>
      @endif
    @endif
    @if(result.furtherReason().isPresent())
      <p>${result.furtherReason().get().in(locale)}</p>
    @endif
    @for(Message remark : texts.remarks(!program.forStudent()))
      <p>${remark.in(locale)}</p>
    @endfor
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
