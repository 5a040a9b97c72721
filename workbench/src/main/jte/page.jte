@import java.util.Locale
@import queens.support.Message
@import gg.jte.Content
@param PageShell shell
@param Content content
!{Locale locale = shell.locale();}
<!DOCTYPE html>
<html lang="${shell.languageTag()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${PageShell.POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${shell.title()} · ${shell.problem()} · queens</title>
<style>$unsafe{PageShell.STYLE}</style>
</head>
<body>
<header>
  <p class="brand">queens</p>
  <h1>${shell.title()}</h1>
  <p class="muted">${shell.subtitle()}</p>
</header>
<main>
  @if(shell.unconfined())
    <p class="notice"><strong>${Message.of("page.unconfined").in(locale)}</strong> ${Message.of("page.unconfined-why").in(locale)}</p>
  @endif
  ${content}
  @if(!shell.warnings().isEmpty())
    <section id="warnings">
      <h2>${Message.of("page.warnings").in(locale)}</h2>
      <ul class="notice">
        @for(String warning : shell.warnings())
          <li>${warning}</li>
        @endfor
      </ul>
    </section>
  @endif
</main>
<footer>
  <h2>${Message.of("page.how-made").in(locale)}</h2>
  <dl>
    @for(var fact : shell.facts())
      <dt>${fact.getKey()}</dt><dd>${fact.getValue()}</dd>
    @endfor
  </dl>
</footer>
<script>$unsafe{PageShell.SCRIPT}</script>
</body>
</html>
