import { describe, expect, test } from 'vitest';
import { ApiDescription } from './apiDescription';
import { compareApis } from './compareApis';

const text = { type: 'string' };
const nullableText = { type: ['string', 'null'] };

function object(properties: object, required: string[] = []): object {
  return { type: 'object', properties, required };
}

function json(schema: object): object {
  return { required: true, content: { 'application/json': { schema } } };
}

function api(operation: object, path = '/events', schemas = {}): ApiDescription {
  return new ApiDescription({ paths: { [path]: { post: operation } }, components: { schemas } });
}

function answering(schema: object, schemas = {}): ApiDescription {
  return api({ responses: { 200: json(schema) } }, '/events', schemas);
}

function taking(schema: object): ApiDescription {
  return api({ requestBody: json(schema) });
}

function compare(release: ApiDescription, server: ApiDescription): string[] {
  return compareApis(release, server, ['waitlist']);
}

describe('a response', () => {
  test.each([
    [object({ title: text }), object({}), 'field "title" does not exist on the server'],
    [object({ title: text }, ['title']), object({ title: text }), '"title" may be left out'],
    [object({ title: text }), object({ title: nullableText }), '"title" may be null'],
    [{ type: 'integer' }, { type: 'number' }, 'the response body may be number'],
    [{ enum: ['open'] }, { enum: ['open', 'full'] }, 'may be "full"'],
    [{ enum: ['open'] }, text, 'may be other than "open"'],
    [
      object({ events: { type: 'array', items: object({ id: text }) } }),
      object({ events: { type: 'array', items: object({ id: { type: 'integer' } }) } }),
      '"events[].id" may be integer',
    ],
    [object({ seats: { ...text, 'x-capability': 'waitlist' } }), object({}), '"seats" does not'],
  ])('is refused, case %#', (release, server, fault) => {
    const problems = compare(answering(release), answering(server));
    expect(problems).toEqual([expect.stringContaining(fault)]);
    expect(problems[0]).toMatch(/^POST \/events: /);
  });

  test.each([
    ['gains a field', object({}), object({ title: text }, ['title'])],
    ['is no longer null', nullableText, text],
    ['narrows to integers', { type: 'number' }, { type: 'integer' }],
    ['spells null another way', nullableText, { oneOf: [text, { type: 'null' }] }],
    ['spells an enum another way', { oneOf: [{ const: 1 }, { const: 2 }] }, { enum: [1, 2] }],
    [
      'is split in parts',
      object({ a: text, b: text }, ['b']),
      { allOf: [object({ a: text }), object({ b: text }, ['b'])] },
    ],
    ['lacks an unlisted addition', object({ a: { ...text, 'x-capability': 'polls' } }), object({})],
  ])('passes when it %s', (_, release, server) => {
    expect(compare(answering(release), answering(server))).toEqual([]);
  });

  test('may contain itself', () => {
    const node = { $ref: '#/components/schemas/Node' };
    const release = answering(node, { Node: object({ next: node, name: text }) });
    expect(compare(release, release)).toEqual([]);
    const problems = compare(release, answering(node, { Node: object({ next: node }) }));
    expect(problems).toContain('POST /events: response field "name" does not exist on the server.');
  });
});

describe('a request', () => {
  test.each([
    [object({ title: text }), object({}), 'request field "title" does not exist on the server'],
    [object({}), object({ title: text }, ['title']), '"title" is required by the server'],
    [nullableText, text, 'may be null, which the server refuses'],
    [{ ...text, maxLength: 9 }, { ...text, maxLength: 5 }, 'has maxLength 5 on the server'],
    [{ enum: ['a', 'b'] }, { enum: ['a'] }, 'may be "b"'],
  ])('is refused, case %#', (release, server, fault) => {
    expect(compare(taking(release), taking(server))).toEqual([expect.stringContaining(fault)]);
  });

  test('passes when the server takes more than before', () => {
    const release = object({ title: { ...text, maxLength: 5 } }, ['title']);
    const server = object({ title: { ...nullableText, maxLength: 9 }, place: text });
    expect(compare(taking(release), taking(server))).toEqual([]);
  });

  test('needs its parameters to exist, and to include the required ones', () => {
    const release = api({ parameters: [{ name: 'page', in: 'query' }] });
    const server = api({ parameters: [{ name: 'date', in: 'query', required: true }] });
    expect(compare(release, server)).toEqual([
      'POST /events: parameter "page" does not exist on the server.',
      'POST /events: parameter "date" is required by the server.',
    ]);
  });
});

describe('an operation', () => {
  test('must exist, unless it is an addition that the server does not list', () => {
    const server = api({}, '/other');
    const missing = ['The server has no operation POST /events.'];
    expect(compare(api({}), server)).toEqual(missing);
    expect(compare(api({ 'x-capability': 'waitlist' }), server)).toEqual(missing);
    expect(compare(api({ 'x-capability': 'polls' }), server)).toEqual([]);
  });

  test('may rename a path parameter', () => {
    const named = (name: string) =>
      api({ parameters: [{ name, in: 'path', required: true }] }, `/events/{${name}}`);
    expect(compare(named('id'), named('eventId'))).toEqual([]);
  });
});
