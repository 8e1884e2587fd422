// Subtitles, lists, scripts and presets.
export const TEXT_FILES: Record<string, () => string> = {
  'words.srt': () =>
    '1\n00:00:00,500 --> 00:00:01,250\nHello\n\n2\n00:00:02,000 --> 00:00:03,000\n<i>Two</i>\nlines é\n',
  'list.txt': () => "file 'short.wav'\n# a comment\nfile ramp.wav\n",
  'unsafe.txt': () => "file './short.wav'\n",
  'scenes.txt': () => 'ffconcat version 1.0\nfile film.mkv\ninpoint 0.5\noutpoint 1.5\nfile film.mkv\noutpoint 0.5\n',
  'yes.txt': () => 'y\n',
  'graph.txt': () => 'volume=2,\nvolume=2\n',
  'notes.txt': () =>
    ';FFMETADATA1\ntitle=From a file\ngenre=a\\=b\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=5\ntitle=Intro\n',
  'overlap.srt': () => '1\n00:00:00,000 --> 00:00:05,000\nLong\n\n2\n00:00:01,000 --> 00:00:02,000\nShort\n',
  'windows.srt': () => '\ufeff7\r\n01:02:03,004 --> 01:02:04,500\r\n<b>Bold</b> & <u>low</u>\r\n\r\n',
  'shuffled.srt': () => '2\n00:00:02,000 --> 00:00:03,000\nLater\n\n1\n00:00:00.250 --> 00:00:01.000\nSooner',
  'cues.vtt': () =>
    'WEBVTT\n\nNOTE unseen\n\nfirst\n00:01.000 --> 00:02.500 align:start\n<v Host>Salt &amp; <i>sea</i>\n\n01:00:00.000 --> 01:00:01.000\nLate\n',
  'quoted.txt': () => "file 'it'\\''s a song.wav'\nfile it\\'s\\ a\\ song.wav\nfile 'file:at 10:30.wav'\n",
  'crlf.txt': () => "\r\n  file   'unit.wav'  \r\n\r\nfile short.wav",
  'sub/beside.txt': () => 'file inner.wav\nfile inner.wav\n',
  'spaced.txt': () => 'ffconcat version 1.0\nfile late.mkv\nduration 3\nfile late.mkv\n',
  'slides.txt': () => 'file pic1.pgm\nduration 1\nfile pic2.pgm\nduration 0.2\nfile pic3.pgm\n',
  'pieces.txt': () =>
    "ffconcat version 1.0\nfile 'file:talk.mkv'\noutpoint 1.000000\nfile 'file:talk.mkv'\ninpoint 2.000000\n",
  'lost.txt': () => 'file absent.wav\n',
  'typo.txt': () => 'files short.wav\n',
  'mix.txt': () => '[0:a] volume=2 [loud];\n[loud][1:a]\n  amix=normalize=0\n[mixed]\n',
  'half.txt': () => '0.5',
  'caption.txt': () => 'title=Two\nlines',
  'quit.txt': () => 'q',
  'no.txt': () => 'n\n',
  'escapes.txt': () =>
    ';FFMETADATA1\n# unseen\n; unseen\ntitle=a\\;b\\#c\\\\d\\\ne\ncomment=x=y\nmood= spaced \n[STREAM]\nlanguage=ita\n',
  'marks.txt': () =>
    ';FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/1000\nSTART=0\nEND=1250\ntitle=Q\\=A \\#1\n[CHAPTER]\nTIMEBASE=1/1000\nSTART=1250\nEND=3000\n',
  'nanos.txt': () => ';FFMETADATA1\n[CHAPTER]\nSTART=500000000\nEND=1500000000\ntitle=Fine\n',
  'keys.ffpreset': () => '# Lossless\nvcodec=ffv1\n',
  'keys.avpreset': () => 'g=4\n',
  'deep.ffpreset': () => 'acodec=pcm_s24le\n',
  'plain.ffpreset': () => 'scodec=srt\n',
};
