// The booklet's pages, from the data that booklet.py gives. Its strings are shown, and never evaluated.

#let book = json(bytes(sys.inputs.booklet))
#let paper = book.paper
#let ink = rgb("#2b2018")
#let faint = rgb("#6f6254")
#let accent = oklch(42%, calc.min(0.11, 1.7 * oklch(rgb(book.colour)).components().at(1)), oklch(rgb(book.colour)).components().at(2)).rgb()
#let wash = accent.lighten(93%)
#let hair = 0.4pt + accent.lighten(55%)
#let origin-inks = (book: rgb("#8a5f08"), community: rgb("#23628f"), ours: rgb("#6f6254"))
#let strokes = (
  cut: 0.4pt + luma(110),
  fold: (paint: luma(130), thickness: 0.4pt, dash: (2.5pt, 2pt)),
  mark: 0.5pt + black,
)

#let svg(source, ..size) = image(bytes(source), format: "svg", ..size)
#let curled(words) = words.replace("'", "’").replace(regex("(^|[ (])\"\\b"), it => it.captures.first() + "“").replace("\"", "”")
#let small(body) = text(8.5pt, faint, body)
#let margin-line(left, right) = grid(columns: (1fr, auto), column-gutter: 6mm, left, right)
#let folio = small[#book.title #h(0.5em) #context counter(page).display()]

#set document(title: book.title, keywords: book.mark, date: none)
#set text(10.5pt, ink, font: book.typeface, lang: "en", region: "gb")
#set par(leading: 0.55em, spacing: 0.8em)
#set list(marker: text(accent)[•], spacing: 0.75em, body-indent: 0.6em)
#set enum(spacing: 0.7em)
#show raw: set text(0.95em)
#show heading: set text(accent, weight: "semibold")
#show heading.where(level: 1): set text(19pt)
#show heading.where(level: 2): set text(13pt)
#show heading.where(level: 2): set block(above: 1.3em, below: 0.65em)
#set page(
  width: paper.width * 1mm,
  height: paper.height * 1mm,
  margin: (x: paper.side * 1mm, y: paper.top * 1mm),
  header-ascent: 3.9mm,
  footer-descent: 3.7mm,
  footer: align(right, folio),
)

// Pictures

#let breaks = regex("[ \\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}]")

#let prose(it, unit) = context {
  let (w, h) = (it.w * unit, it.h * unit)
  let sized(words, share, body) = text(
    words.size * unit * share,
    rgb(words.fill),
    weight: if words.bold { "bold" } else { "regular" },
    style: if words.italic { "italic" } else { "normal" },
    body,
  )
  // A word is never broken, so a paragraph is made small enough for its longest.
  let narrowed(words) = {
    let longest = (words.lead + " " + words.text).split(breaks).sorted(key: word => word.len()).last()
    (..words, size: words.size * w / calc.max(w, measure(sized(words, 1, longest)).width))
  }
  let paragraphs = it.paragraphs.filter(words => words.text + words.lead != "").map(narrowed)
  let setting(share) = block(width: w, {
    set align(if it.align == "left" { left } else { center })
    set par(leading: 0.42em)
    stack(
      spacing: 0.95 * unit * share * calc.min(99, ..paragraphs.map(words => words.size)),
      ..paragraphs.map(words => sized(words, share, par(if words.lead != "" { strong(words.lead) + " " } + words.text))),
    )
  })
  let share = 1
  while share > 0.2 and measure(setting(share)).height > h { share *= 0.94 }
  block(width: w, height: h, align(horizon, setting(share)))
}

#let picture(number, w, h) = {
  let it = book.pictures.at(number)
  let unit = w / it.w
  block(width: w, height: h, {
    place(svg(it.svg, width: w, height: h, fit: "stretch"))
    for box in it.prose {
      place(dx: w / 2 + (box.x - box.w / 2) * unit, dy: h / 2 + (box.y - box.h / 2) * unit, prose(box, unit))
    }
  })
}

#let drawing(it) = block(width: it.w * 1mm, height: it.h * 1mm, breakable: false, spacing: 0pt, {
  set align(top + left)
  place(block(width: it.w * 1mm, height: it.h * 1mm, clip: true, for one in it.pictures {
    let (w, h) = (one.w * 1mm, one.h * 1mm)
    place(dx: one.x * 1mm, dy: one.y * 1mm, rotate(one.angle * 1deg, origin: top + left, place(
      dx: -w / 2,
      dy: -h / 2,
      picture(one.picture, w, h),
    )))
  }))
  for one in it.lines {
    place(dx: one.x * 1mm, dy: one.y * 1mm, line(end: (one.across * 1mm, one.down * 1mm), stroke: strokes.at(one.kind)))
  }
})

// Tables

#let ruled(columns, head, cells, ..more) = table(
  columns: columns,
  align: left + horizon,
  inset: (x: 2mm, y: 1.7mm),
  stroke: (_, y) => (bottom: if y == 0 { 0.7pt + accent } else { hair }),
  fill: (_, y) => if y == 0 { wash },
  ..more,
  table.header(..head.map(it => text(accent, weight: "semibold", it))),
  ..cells,
)

#let chart(part) = {
  let count = part.columns.len()
  let longest(at) = calc.max(0, ..part.rows.map(row => if type(row.at(at)) == str { row.at(at).len() } else { 1 }))
  let widths = range(count).map(at => if longest(at) == 0 { 1fr } else { auto })
  if 1fr not in widths { widths.at(range(count).sorted(key: longest).last()) = 1fr }
  let cell(it) = if type(it) == str { it } else {
    let shape = book.pictures.at(it)
    pad(y: -1mm, picture(it, 10mm * shape.w / shape.h, 10mm))
  }
  let lined = if part.row_height == none { (:) } else { (rows: part.row_height * 1mm, stroke: hair) }
  set text(if count > 9 { 8.5pt } else { 10pt })
  ruled(widths, part.columns, part.rows.flatten().map(cell), ..lined)
}

// The rules

#let origin(name) = text(8.5pt, origin-inks.at(name, default: faint), smallcaps(name))
#let words-of(node) = if type(node) == str { node } else { node.children.map(words-of).sum(default: "") }
#let tagged(node, ..tags) = node.children.filter(it => type(it) != str and it.tag in tags.pos())

#let shown(node) = {
  if type(node) == str { return curled(node) }
  let within(node) = node.children.map(shown).sum(default: [])
  let tag = node.tag
  if tag == "p" { parbreak() + within(node) + parbreak() }
  else if tag in ("h1", "h2") { heading(level: 2, within(node)) }
  else if tag in ("h3", "h4", "h5", "h6") { heading(level: 3, within(node)) }
  else if tag == "strong" { strong(within(node)) }
  else if tag == "em" { emph(within(node)) }
  else if tag == "code" { raw(words-of(node)) }
  else if tag == "pre" { block(fill: wash, inset: 2.5mm, width: 100%, raw(words-of(node).trim("\n"), block: true)) }
  else if tag == "span" { sym.space.nobreak + sym.space.nobreak + origin(words-of(node)) }
  else if tag == "br" { linebreak() }
  else if tag == "ul" { list(..tagged(node, "li").map(within)) }
  else if tag == "ol" { enum(..tagged(node, "li").map(within)) }
  else if tag == "table" {
    let rows = tagged(node, "thead", "tbody").map(it => tagged(it, "tr")).flatten()
    let cells = rows.map(row => tagged(row, "th", "td").map(within))
    set text(9.5pt)
    block(above: 1em, below: 1.1em, breakable: rows.len() > 8, ruled(cells.first().len(), cells.first(), cells.slice(1).flatten()))
  } else if tag == "figure" {
    block(above: 1.1em, below: 1.2em, breakable: false, grid(
      columns: (104mm, 1fr),
      column-gutter: 5mm,
      align: (center, left + bottom),
      block(radius: 1.5mm, clip: true, layout(_ => {
        let wide = svg(node.svg, width: 104mm)
        if measure(wide).height > 90mm { svg(node.svg, height: 90mm) } else { wide }
      })),
      text(9.5pt, faint, emph(within(node))),
    ))
  } else { within(node) }
}

// The first page

#let pages-of(key) = context {
  let marks = query(label(key)).map(it => it.location().page())
  let (first, last) = (calc.min(..marks), calc.max(..marks))
  link((page: first, x: 0pt, y: 0pt), if first == last [#first] else [#first–#last])
}
#let mark(key) = [#metadata(none)#label(key)]
#let entry(title, count, key) = block(spacing: 0.62em, {
  title
  if count != none { text(faint)[ (#count)] }
  box(width: 1fr, inset: (x: 1mm), repeat(text(faint)[.], gap: 0.8mm))
  pages-of(key)
})
#let side-heading(words) = block(above: 1.3em, below: 0.7em, sticky: true, text(11pt, accent, tracking: 0.04em, smallcaps(words)))

#let front(cover-width) = {
  align(center, {
    text(12pt, accent, tracking: 0.12em, smallcaps(book.world))
    block(above: 4.5mm, below: 6mm, text(36pt, weight: "semibold", curled(book.title)))
    block(radius: 2mm, clip: true, svg(book.cover, width: cover-width))
    block(above: 5mm, text(12pt, emph(curled(book.tagline))))
    let facts = book.facts + if book.options != () { ("printed for " + book.options.join(", "),) }
    block(above: 3mm, text(10pt, faint, facts.join("  ·  ")))
  })
  if book.primer != none {
    block(above: 5mm, width: 100%, inset: (y: 3.2mm), stroke: (y: hair), grid(
      columns: (1fr,) * 3,
      column-gutter: 6mm,
      ..(("The goal", "goal"), ("A turn", "turn"), ("The catch", "catch")).map(((title, key)) => {
        side-heading(title)
        curled(book.primer.at(key))
      }),
    ))
  }
  set text(9.5pt)
  block(above: 5mm, grid(
    columns: (1fr, 1.45fr),
    column-gutter: 9mm,
    {
      side-heading("In these pages")
      entry("The rules", none, "rules")
      for (at, part) in book.parts.enumerate() { entry(part.title, part.count, "part-" + str(at)) }
      if book.needs != () { side-heading("You will also need") + list(spacing: 0.62em, ..book.needs.map(curled)) }
    },
    {
      if book.steps != () { side-heading("To make it") + enum(spacing: 0.62em, ..book.steps) }
      if book.notes != () { side-heading("At a real table") + list(spacing: 0.62em, ..book.notes.map(curled)) }
    },
  ))
}

#let colophon = grid(
  columns: (1fr, 50mm),
  column-gutter: 9mm,
  align: bottom,
  small[#curled(book.credit) This is an unofficial fan work, made with Fabletop.],
  {
    align(center, small[At actual size, this is 50 mm.])
    v(-1mm)
    rect(width: 50mm, height: 1.6mm, stroke: (x: 0.5pt + ink, bottom: 0.5pt + ink))
  },
)

#page(margin: (x: 20mm, top: 18mm, bottom: 14mm), footer: none, layout(room => {
  // The cover gives up room to the words, so that they stay on this page.
  let spare = room.height - measure(front(0.1mm) + colophon, width: room.width).height - 8mm
  let cover-width = calc.clamp((spare * 400 / 260).mm(), 50, 140) * 1mm
  block(height: room.height, front(cover-width) + v(1fr) + colophon)
}))

#page(margin: (x: 20mm, top: 15mm, bottom: paper.top * 1mm), footer: align(right, folio) + mark("rules"), {
  heading(level: 1, "The rules")
  block(above: 3.5mm, below: 4mm, width: 100%, inset: (bottom: 2.5mm), stroke: (bottom: hair), {
    text(8pt, faint, book.origins.pairs().map(((name, meaning)) => [#origin(name) #meaning]).join(h(1em)))
  })
  book.rules.map(shown).sum(default: [])
})

// The parts

#for (at, part) in book.parts.enumerate() {
  let key = "part-" + str(at)
  let title(outlined) = block(sticky: true, above: 8mm, below: 3mm, {
    heading(level: 2, outlined: outlined, part.title)
    if part.note != "" { text(9.5pt, faint, part.note) }
  })
  if "plates" in part {
    for (sheet, plate) in part.plates.enumerate() {
      page(header: text(9.5pt, accent, weight: "semibold", plate.title), footer: margin-line(small(plate.note), folio), {
        if sheet == 0 { place(hide(heading(level: 2, part.title))) }
        place(center + horizon, drawing(plate.drawing) + mark(key))
      })
    }
  } else if "strips" in part {
    title(true)
    for strip in part.strips { block(spacing: 0pt, breakable: false, mark(key) + drawing(strip)) }
  } else {
    for copy in range(part.copies) {
      let whole = title(copy == 0) + mark(key) + chart(part) + mark(key)
      context {
        let height = measure(whole, width: (paper.width - 2 * paper.side) * 1mm).height
        block(above: 8mm, breakable: height > (paper.height - 2 * paper.top) * 1mm, whole)
      }
    }
  }
}
